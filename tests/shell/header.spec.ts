import sharp from 'sharp';
import { change } from '../support/documents';
import { expect, expectNoSidewaysScroll, open, test } from '../support/test';

test.use({ settings: { SUITE: 'header' } });

async function uploadLogo(site, fill: string) {
  const shape = `<rect x="20" y="20" width="560" height="80" fill="${fill}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="120">${shape}</svg>`;
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(await sharp(Buffer.from(svg)).png().toBuffer())]), 'logo.png');
  return (await site.api('/api/media', form)).picture;
}

/** The words of the name that are broken across lines, or that lie outside the room that it has. */
function damagedWords(name: HTMLElement) {
  const room = name.getBoundingClientRect();
  return [...name.textContent.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(name.childNodes[0], index);
    range.setEnd(name.childNodes[0], index + word.length);
    const [box, second] = range.getClientRects();
    return second || box.right > room.right + 1 || box.top > room.bottom - box.height / 2 ? word : [];
  });
}

const NAMES = [
  'Parkota Cyber',
  'WOMEN IN MALWARE',
  'Cybersecurityguru',
  'जयपुर साइबर सुरक्षा संस्थान',
  'Rajasthan Institute of Cybersecurity and Digital Forensics 1',
];

test('the header holds any name, logo and button from 320 px up, and what gives way is in the menu', async ({
  site,
  page,
}) => {
  const banner = page.getByRole('banner');
  const wide = await uploadLogo(site, '#0f5f5a');
  for (const [logo, label] of [
    [null, 'Contact'],
    [wide, 'Book my demo 2'],
  ]) {
    await change(site, 'site-menu.main', { data: { button: { label, link: '/contact' } } });
    for (const name of NAMES) {
      await site.api('/api/settings', { name, logo, logoStandsAlone: false }, 'PATCH');
      await open(page, '/terms');
      await page.evaluate(() => document.fonts.ready);
      for (const width of [320, 340, 360, 390, 414, 480, 600, 768, 1024, 1440]) {
        await page.setViewportSize({ width, height: 740 });
        const damaged = await banner.getByText(name).evaluate(damagedWords);
        expect.soft(damaged, `${name}, ${label}, ${width} px`).toEqual([]);
        await expectNoSidewaysScroll(page);
      }
    }
  }
  await page.setViewportSize({ width: 320, height: 640 });
  await page.getByLabel('Menu', { exact: true }).click();
  for (const name of ['Search the site', 'Book my demo 2'])
    await expect(banner.getByRole('link', { name })).toBeInViewport();
});

test('a white logo stands on a dark backing in the header, in the tab and on paper', async ({
  site,
  page,
  request,
}) => {
  await site.api('/api/settings', { logo: await uploadLogo(site, '#ffffff') }, 'PATCH');
  await open(page, '/terms');
  const paper = Buffer.from((await site.api('/api/logo')).png, 'base64');
  const icon = await (await request.get('/_parkota/icon.png')).body();
  for (const picture of [await page.getByRole('banner').locator('img').screenshot(), icon, paper]) {
    const [red] = (await sharp(picture).stats()).channels;
    expect([red.min < 60, red.max > 240]).toEqual([true, true]);
    expect(await sharp(picture).stats()).toMatchObject({ isOpaque: true });
  }
});
