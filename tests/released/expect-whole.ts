// What must hold of a site that has a release's data, whether it came by a restore or in the data folder.
import { expect } from '@playwright/test';
import { logInTo } from '../backup/belongings';
import { PASSWORD, type Site } from '../support/site';
import { digestOf, FIRST, readJson } from './fixtures';

/** Those of CHANGELOG.md that show in a lead: the site's own notes have kinds, and an imported win has an id. */
function applyAnnouncedBreaks({ history = [], wins = [] }) {
  for (const line of history) if (line.kind === 'note' && line.detail) line.kind = line.detail;
  for (const win of wins) if (win.id === 0) win.id = expect.any(Number);
}

/** An answer may have gained fields. It may not have lost or changed any. */
export async function expectSameAnswers(site: Site, release: string) {
  const { answers, files } = await readJson('site.json', release);
  if (release === FIRST) {
    // That release did not count its invented figures and opening hours as samples.
    const { samples } = answers['/api/settings'];
    answers['/api/settings'].samples = [...samples, 'figures', 'hours'].toSorted((a, b) => (a < b ? -1 : 1));
  }
  for (const answer of Object.values(answers)) applyAnnouncedBreaks(answer);
  for (const [path, answer] of Object.entries(answers))
    expect.soft(await site.api(path), path).toMatchObject(Object(answer));
  for (const [path, digest] of Object.entries(files))
    expect.soft(await digestOf(site, path), path).toBe(digest);
}

export async function expectLoginsKept(site: Site, release: string) {
  const { recoveryCode, deployToken } = await readJson('site.json', release);
  const meera = { username: 'meera', password: PASSWORD };
  expect((await logInTo(site, meera)).status).toBe(401);
  expect((await logInTo(site, { ...meera, code: recoveryCode })).status).toBe(200);
  const headers = { authorization: `Bearer ${deployToken}` };
  const useToken = async () => (await fetch(`${site.url}/api/releases/notices`, { headers })).status;
  // Without ADMIN_URL the upgrade pauses the token, until the owner trusts it.
  expect(await useToken()).toBe(403);
  expect(JSON.stringify(await site.api('/api/notices'))).toMatch(/deploy tokens? (is|are) paused/);
  const { id } = (await site.api('/api/deploy-tokens')).find(({ section }) => section === 'notices');
  await site.api(`/api/deploy-tokens/${id}`, { isTrusted: true }, 'PATCH');
  expect(await useToken()).toBe(200);
  expect(await (await fetch(`${site.url}/notices`)).text()).toContain('New at Amber Gate');
}
