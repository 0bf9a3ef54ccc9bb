import { publishPage } from '../documents/blocks';
import { change } from '../support/documents';
import { expect, expectWellMade, open, PHONE, test } from '../support/test';
import { STUDENT_SEARCHES } from './student-searches';

test.use({ settings: { SUITE: 'searches' } });

const search = async (site, q) => (await site.api(`/api/search?q=${encodeURIComponent(q)}`)).items;

test('puts the right page among the first three for 95% of students’ searches', async ({ site }) => {
  await site.indexed();
  const searches = Object.values(STUDENT_SEARCHES).flatMap(Object.entries);
  const missed: string[] = [];
  for (const [q, wanted] of searches) {
    const first = (await search(site, q)).slice(0, 3);
    if (!first.some(({ path, title }) => wanted.includes(path) || wanted.includes(title))) missed.push(q);
  }
  expect(searches.length).toBeGreaterThanOrEqual(60);
  expect(missed.length, `Missed: ${missed.join('; ')}`).toBeLessThanOrEqual(searches.length * 0.05);

  // These must not be among the few that are missed.
  const always = [
    'hacker course',
    'ethicalhacking',
    'e-mail',
    'syber security',
    'fishing',
    'malwear',
    'iso 2701',
  ];
  for (const q of [...always, 'ethical hacking course after 12th', 'capture the flag'])
    expect(missed).not.toContain(q);
});

test('every page that a word finds shows that word', async ({ site, request }) => {
  for (const word of ['kali', 'wireshark', 'onboarding']) {
    const paths = (await search(site, word)).map(({ path }) => path);
    expect(paths).not.toEqual([]);
    for (const path of paths) {
      const [main] = /<main.*<\/main>/s.exec(await (await request.get(path)).text());
      expect(main.toLowerCase().includes(word), `${word} on ${path}`).toBe(true);
    }
  }
});

test('the search page keeps no answer from before a new page was indexed', async ({ site, request }) => {
  const results = async () => (await request.get('/search?q=pangolin')).text();
  await publishPage(site, '/pangolin-week', { title: 'Pangolin week' });
  await results();
  await site.indexed();
  expect(await results()).toContain('Pangolin week');
});

test('a search puts the Hindi page first for a parent who types in Hindi', async ({ site, page }) => {
  const id = await publishPage(site, '/hostel', { title: 'Rooms nearby' });
  await change(site, `${id}?language=hi`, { data: { title: 'पास में छात्रावास' } });
  await site.api('/api/languages/hi/publish', {});
  await site.indexed();
  await page.setViewportSize(PHONE);
  await open(page, '/hi/search');
  await page.getByRole('searchbox').fill('छात्रावास कहाँ है');
  await page.keyboard.press('Enter');
  const first = page.getByRole('list', { name: 'नतीजे' }).getByRole('link').first();
  await expect(first).toHaveAttribute('href', '/hi/hostel');
  await expect(page).toHaveURL(/\/hi\/search\?q=/);
  await expectWellMade(page);
});
