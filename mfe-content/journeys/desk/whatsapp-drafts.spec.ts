import { expect, expectWellMade, logIn, open, PHONE } from '../../../tests/support/test';
import { metaOf, test } from '../../../tests/support/with-meta';
import { button } from '../../../tests/support/writing';

test.use({ viewport: PHONE });

const reply = (page) => page.getByRole('form', { name: 'Reply' });
const draft = (page) => reply(page).getByRole('textbox');

/** Someone asks about a course, and an answer is typed. Gives their lead's id. */
async function beginAnswer({ page, site, graph }, name, from) {
  const call = await metaOf(site, graph);
  await call(graph.whatsapp.says({ from, name, text: 'About SOC Analyst' }));
  await logIn(page, site);
  await open(page, '/admin?view=waiting');
  await page.getByRole('link', { name }).click();
  await draft(page).fill('Good morning.');
  return (await site.enquiries(name))[0].leadId;
}

const sentTo = (graph, phone) =>
  graph.whatsapp.sent.filter(({ to }) => to === phone).map(({ text }) => text.body);

test("within the window, one of the owner's templates goes from the connected number", async ({
  page,
  site,
  graph,
}) => {
  await site.api('/api/templates', {
    name: 'Visit',
    subject: 'Visit',
    text: '{name}, come and see {course}.',
    isOffer: false,
  });
  await beginAnswer({ page, site, graph }, 'Nila Bose', '+919829000021');
  await button(page, 'Use a template').click();
  await page
    .getByRole('dialog')
    .getByRole('combobox', { name: 'Template', exact: true })
    .selectOption('Visit');
  await expect(page.getByRole('dialog')).toContainText('Nila, come and see');
  await expectWellMade(page);
  await button(page, 'Put it in the reply').click();
  await expect(draft(page)).toBeFocused();
  await button(page, 'Send').click();
  await expect
    .poll(() => sentTo(graph, '+919829000021'))
    .toEqual(['Good morning.\n\nNila, come and see SOC Analyst Training.']);
});

test('a draft follows a lead that a colleague merges, and says that it has not been sent', async ({
  page,
  site,
  graph,
  consoleErrors,
}) => {
  // The merged lead's chat is asked for once more before the desk learns of the merge.
  consoleErrors.allow(/status of 404.*\/api\/leads\/\d+\/(whatsapp|messages)/);
  const { id } = await site.api('/api/leads', { name: 'O. Bose', phone: '9829000029' });
  const otherId = await beginAnswer({ page, site, graph }, 'Om Bose', '+919829000022');
  await site.api(`/api/leads/${id}/merge`, { otherId });
  await expect(reply(page)).toContainText('Your draft has not been sent');
  await expect(draft(page)).toBeFocused();
  await expect(draft(page)).toBeInViewport();
  await button(page, 'Send').click();
  await expect.poll(() => sentTo(graph, '+919829000022')).toEqual(['Good morning.']);
  await expect(reply(page)).not.toContainText('has not been sent');
});

test('a draft that cannot go stays in sight, with the reason for as long as it holds', async ({
  page,
  site,
  graph,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 409/);
  const id = await beginAnswer({ page, site, graph }, 'Pia Bose', '+919829000023');
  const silence = (doNotContact) => site.api(`/api/leads/${id}`, { doNotContact }, 'PATCH');
  // A colleague is a moment quicker than the tap on Send.
  await page.route('**/messages', (route) => silence(true).then(() => route.continue()), { times: 1 });
  await button(page, 'Send').click();
  await expect(button(page, 'Send')).toBeHidden();
  await expect(reply(page).getByText('has asked not to be contacted')).toHaveCount(1);
  await silence(false);
  await expect(button(page, 'Send')).toBeVisible();
  await expect(reply(page)).not.toContainText('has asked not to be contacted');

  const [source] = (await site.api('/api/sources')).items;
  await site.api(`/api/sources/${source.id}`, undefined, 'DELETE');
  await expect(reply(page)).toContainText('no longer connected');
  await page.reload();
  await expect(draft(page)).toHaveValue('Good morning.');
  expect(sentTo(graph, '+919829000023')).toEqual([]);
});
