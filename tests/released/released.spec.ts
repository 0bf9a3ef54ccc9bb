// If one of these fails, a promise to those who run a release is broken: mend the product, never the fixtures.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { command } from '../backup/belongings';
import { startInboxes } from '../support/inboxes';
import { ROOT, startSite, temporaryFolder, type Site } from '../support/site';
import { expectLoginsKept, expectSameAnswers } from './expect-whole';
import { clockOf, FIRST, fixture, readJson, SECOND, waitForWork } from './fixtures';
import { FULL_MAILBOX } from './furnish-desk';
import { readNames } from './surface';
import { findBreaks } from './surface-breaks';

/** The webhook was down when each backup was made. */
const WAITING_CALLS = { [FIRST]: 5, [SECOND]: 4 };

/** CHANGELOG.md announces that these are gone, since no release hides the owner's edits. */
const ANNOUNCED_BREAK = /no longer gives \S+\.(hidesEdits|isShown|kindsVersion|outdatedSections(\[\])?)$/;

test('`parkota --version` prints the version that the changelog begins with', async () => {
  const [, newest] = /^## (.*)$/m.exec(await readFile(join(ROOT, 'CHANGELOG.md'), 'utf8'));
  expect(await command({}, '--version')).toMatchObject({ code: 0, stdout: `${newest}\n` });
});

let todaysNames: Record<string, string[]>;

for (const release of [FIRST, SECOND]) {
  test.describe(`the backup of ${release}`, () => {
    let site: Site;
    let inboxes: Awaited<ReturnType<typeof startInboxes>>;

    test.beforeAll(async () => {
      inboxes = await startInboxes();
      const backup = fixture('backup.tar.gz', release);
      const env = { ...inboxes.settings, ...(await clockOf(backup)), PARKOTA_DATA: await temporaryFolder() };
      expect((await command(env, 'restore', backup, '--live')).output).toContain('Restored the site');
      site = await startSite(env);

      // The recorded answers are those of a site that has finished what was waiting.
      await waitForWork(site);
    });

    test.afterAll(() => Promise.all([site.close(), inboxes.close()]));

    test('restores with the same leads, statuses, rupees, seats and content', () =>
      expectSameAnswers(site, release));

    test("keeps two-step login, a team's token and its live section", () => expectLoginsKept(site, release));

    test("runs today's admin, and has retired that release's", async () => {
      expect(await site.api('/api/releases/content')).toMatchObject([
        { live: true, retiredBecause: null },
        { live: false, rollbackTarget: false, retiredBecause: expect.stringContaining('earlier API') },
      ]);
    });

    test('makes each webhook call that was waiting, once', () => {
      expect(inboxes.hook.calls).toHaveLength(WAITING_CALLS[release]);
    });

    test('has every operation of that release, with its fields and for the same people', async () => {
      const { operations } = await readJson('surface.json', release);
      const breaks = await findBreaks(site.url, operations);
      expect(breaks.filter((one) => !ANNOUNCED_BREAK.test(one))).toEqual([]);
    });

    test('has every command, flag, setting, export and CSS variable of that release', async () => {
      const { names } = await readJson('surface.json', release);
      todaysNames ??= await readNames(ROOT);
      // The owner's colours are in no source file.
      const cssVariables = (await (await fetch(site.url)).text()).match(/--[a-z-]+(?=:)/g);
      const today = { ...todaysNames, cssVariables };
      for (const [kind, then] of Object.entries<string[]>(names)) {
        const gone = then.filter((name) => !today[kind].includes(name));
        expect.soft(gone, kind).toEqual([]);
      }
    });

    if (release === FIRST) return;

    test('has ended its preview link, and has paused the token for the admin', async () => {
      const { previewPath, contentToken } = await readJson('site.json', release);
      const link = await fetch(site.url + previewPath, { redirect: 'manual' });
      expect([link.status, link.headers.get('set-cookie')]).toEqual([404, null]);
      const headers = { authorization: `Bearer ${contentToken}` };
      const answer = await fetch(`${site.url}/api/releases/content`, { headers });
      expect([answer.status, (await answer.json()).message]).toEqual([
        403,
        expect.stringContaining('is paused'),
      ]);
    });

    test('sends the mail to a lead that was waiting, and not the ones that were sent or refused', () => {
      const toLeads = inboxes.smtp.mails.filter(({ subject }) => subject === 'Your seat');
      expect(toLeads.map(({ to }) => to.text)).toEqual([FULL_MAILBOX]);
    });

    test('can still undo its import, which gives the known lead back as it was', async () => {
      const leadsNamed = async (name) => (await site.api(`/api/leads?view=all&q=${name}`)).items;
      expect(await leadsNamed('Bela')).toMatchObject([{ email: 'bela@example.com', enquiryCount: 2 }]);
      const { id } = (await site.api('/api/imports')).items.find(({ fileName }) => fileName === 'fair.csv');
      await site.api(`/api/imports/${id}/undo`, {});
      await waitForWork(site);
      expect(await leadsNamed('Bela')).toMatchObject([
        { status: 'new', email: null, assigneeId: null, enquiryCount: 1 },
      ]);
      expect([await leadsNamed('Chetan'), await leadsNamed('Divya')]).toEqual([[], []]);
    });
  });
}
