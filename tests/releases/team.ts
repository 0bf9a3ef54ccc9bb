import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildFixture, pack, replaceWords, upload, type Files } from '../support/releases';
import { freePort, parkota, SHELL_SECRET, startSite, type Site } from '../support/site';
import { test as base, expect } from '../support/test';

let teams = 0;

/** A team with a section of its own, so that tests which share a site leave each other alone. */
async function createTeam(site: Site, drills: Files) {
  const name = `team${++teams}`;
  const { id: tokenId, token } = await site.api('/api/deploy-tokens', {
    section: name,
    isTrusted: !site.env.ADMIN_URL,
  });
  const team = {
    name,
    token,
    tokenId,
    path: `/${name}`,
    files: (wording: string, words = {}) =>
      replaceWords(drills, { ...words, drills: name, WORDING: wording }),
    upload: async (files: Files, mode = 'live') => upload(site, name, await pack(files), { mode, token }),

    /** Deploys a sound release with this wording. */
    async deploy(wording: string, mode = 'live') {
      const answer = await team.upload(team.files(wording), mode);
      expect(answer, answer.message).toMatchObject({ status: 200 });
      return answer;
    },

    async archiveFile(files: Files) {
      const file = join(site.data, `${name}-${crypto.randomUUID()}.tgz`);
      await writeFile(file, await pack(files));
      return file;
    },

    cli: (...args: string[]) =>
      parkota(args, { env: { PARKOTA_URL: site.url, PARKOTA_TOKEN: token } }).exited,
    history: () => site.api(`/api/releases/${name}`),

    /** The h1 that the server renders at a path of this section. */
    async heading(path = '') {
      const html = await (await fetch(`${site.url}/${name}${path}`)).text();
      return /<h1.*?>(.*?)<\/h1>/s.exec(html)?.[1].replace(/<.*?>/g, '');
    },
  };
  return team;
}

type Team = Awaited<ReturnType<typeof createTeam>>;

export const test = base.extend<{ team: Team; rival: Team }, { drills: Files }>({
  settings: [
    { SUITE: 'releases', SHELL_SECRET },
    { scope: 'worker', option: true },
  ],
  drills: [async ({}, use) => use(await buildFixture('mfe-drills')), { scope: 'worker', timeout: 120_000 }],
  team: provideTeam,
  rival: provideTeam,
});

/** As in production. The admin is at 127.0.0.1, and the site at localhost. */
export const testWithAdminUrl = test.extend({
  site: [
    async ({}, use) => {
      const PORT = String(await freePort());
      const site = await startSite({ PORT, ADMIN_URL: `http://127.0.0.1:${PORT}` });
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

async function provideTeam({ site, drills }, use) {
  const team = await createTeam(site, drills);
  await use(team);
  // Its worker would otherwise stay for all the tests that follow.
  if ((await team.history()).some(({ live }) => live))
    await site.api(`/api/releases/${team.name}/live`, undefined, 'DELETE');
}

export const asOwner = async (site: Site, ...args: string[]) =>
  parkota([...args, '--url', site.url, '--token', await site.token()]).exited;
