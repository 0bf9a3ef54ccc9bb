import { editManifest, replaceWords } from '../support/releases';
import { expect } from '../support/test';
import { test } from './team';

/** Expects a refusal with these words, after which the section is as it was. */
async function expectRefusal(team, files, ...words) {
  const before = await team.history();
  const { status, message } = await team.upload(files);
  expect(status, message).toBe(422);
  for (const word of words) expect(message).toContain(word);
  expect(await team.history()).toEqual(before);
}

test('a release whose page, item or resource throws is refused, with the route and the cause', async ({
  team,
}) => {
  await team.deploy('one');
  const files = team.files('two', { PAGE_FAULT: 'throw', SITEMAP_CASE: 'throw', RESOURCE_FAULT: 'throw' });
  const routes = ['trouble', 'cases/:id', 'notes.txt'];
  await expectRefusal(
    team,
    files,
    ...routes.map((route) => `${team.path}/${route} failed: The projector is broken.`),
  );

  await expectRefusal(
    team,
    team.files('two', { SITEMAP_CASE: 'unwell' }),
    `It answered 503. (at ${team.path}/cases/unwell)`,
  );

  const { code, output } = await team.cli('deploy', await team.archiveFile(files), '--dry-run');
  expect([code, output]).toEqual([1, expect.stringContaining(`${team.path}/trouble failed`)]);
  expect(await team.heading()).toBe('First one');
});

test('a release that hangs or loops is refused, while the live one goes on answering', async ({
  team,
  rival,
}) => {
  await team.deploy('one');
  const refusals = Promise.all([
    expectRefusal(team, team.files('two', { PAGE_FAULT: 'loop' }), `${team.path}/trouble`, 'did not answer'),
    expectRefusal(
      rival,
      rival.files('two', { PAGE_FAULT: 'hang' }),
      `${rival.path}/trouble`,
      'did not answer',
    ),
  ]);
  expect(await team.heading('/cases/7')).toBe('Case 7');
  await refusals;
});

test('a release that does not load, or lacks a file, is refused', async ({ team }) => {
  const files = team.files('one');
  await expectRefusal(
    team,
    files.set('node/remote-entry.cjs', 'throw new Error("No fuse.")'),
    'failed to load',
    'No fuse.',
  );
  files.delete('web/remote-entry.js');
  await expectRefusal(team, files, 'lacks web/remote-entry.js');
});

test("a release that claims another section's route, in any letter case, or one of the shell's is refused", async ({
  team,
  rival,
}) => {
  await rival.deploy('one');
  const claims = {
    '/BULLETIN/Login': 'the section "content" has /bulletin/login',
    '/SERVICES': 'the page "Security Services" has /services',
    [`${rival.path}/cases/special`]: `has ${rival.path}/cases/:id`,
    [`${rival.path}/:anything`]: `the section "${rival.name}"`,
    [`${team.path}/Second`]: 'listed twice',
  };
  for (const path of ['/API/x', '/assets', '/_parkota/x', '/healthz', '/sitemap.xml', '/posts/:id', '/:slug'])
    claims[path] = `${path} claims an address that the shell or the API answers`;
  for (const [path, cause] of Object.entries(claims)) {
    await expectRefusal(
      team,
      editManifest(team.files('one'), ({ routes }) => (routes[0].aliases = [path])),
      cause,
    );
  }
});

test('a live route may go only with a redirect, and that must lead somewhere', async ({ request, team }) => {
  await team.deploy('one');
  const second = `${team.path}/second`;
  const moved = replaceWords(team.files('two'), { [second]: `${team.path}/moved` });
  const redirected = (redirect) =>
    editManifest(moved, ({ routes }) => routes.push({ kind: 'redirect', path: second, redirect }));

  await expectRefusal(team, moved, `${second} is live, and this release drops it`);
  await expectRefusal(team, redirected('/nowhere'), 'redirects to /nowhere, which no section has');
  await expectRefusal(team, redirected(second), 'in a circle');
  expect((await team.upload(redirected(`${team.path}/moved`))).status).toBe(200);
  const response = await request.get(second, { maxRedirects: 0 });
  expect([response.status(), response.headers().location]).toEqual([301, `${team.path}/moved`]);
});

test('a live path may pass to a route with a parameter only if that route knows it', async ({
  team,
  rival,
}) => {
  const withPath = (who, id) =>
    editManifest(who.files('one'), ({ routes }) => (routes[0].aliases = [`${who.path}/cases/${id}`]));
  await team.upload(withPath(team, 'known'));
  await team.deploy('two');
  expect(await team.heading('/cases/known')).toBe('Case known');
  await rival.upload(withPath(rival, 'missing'));
  await expectRefusal(rival, rival.files('two'), `${rival.path}/cases/missing is live`);
});

test('a release that needs a contract or a library that this shell lacks is refused', async ({ team }) => {
  const needs = {
    'needs contract 99': (manifest) => (manifest.contract = 99),
    'needs react 99.0.0': ({ shared }) => (shared.react = '99.0.0'),
    'needs styled-components 6.999.0': ({ shared }) => (shared['styled-components'] = '6.999.0'),
    'shared library vue': ({ shared }) => (shared.vue = '3.0.0'),
    'needs useLoaderData': ({ routerExports }) => routerExports.push('useLoaderData'),
  };
  for (const [cause, edit] of Object.entries(needs))
    await expectRefusal(team, editManifest(team.files('one'), edit), cause);

  const older = editManifest(
    team.files('one'),
    ({ shared }) => (shared.react = shared.react.replace(/\..*/, '.0.0')),
  );
  expect((await team.upload(older)).status).toBe(200);
});
