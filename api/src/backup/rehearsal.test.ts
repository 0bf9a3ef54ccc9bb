// A copy is restored beside the live site, with the very same settings.
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import * as age from 'age-encryption';
import { sql } from 'kysely';
import { storageKey } from '../content/media/addresses';
import { removeMedia } from '../content/media/remove-media';
import { storeBuffer } from '../content/media/store-media';
import { openStorage } from '../platform/storage/open-storage';
import { deskOf } from '../testing/desk';
import { pdf } from '../testing/files';
import { startWebhookReceiver } from '../testing/receivers';
import { startTestApi, useTestApi } from '../testing/test-api';
import { nightlyBackupJob } from './automatic/nightly-backup';
import { checkBackup } from './check-backup';
import { makeBackup } from './make-backup';
import { restoreBackup } from './restore-backup';

const folder = await mkdtemp(join(tmpdir(), 'parkota-backups-'));
const hook = await startWebhookReceiver();
const settings = {
  backup: { to: folder, recipients: [await age.identityToRecipient(await age.generateX25519Identity())] },
  webhook: { url: hook.url, secret: 'a shared secret' },
  emailjs: {
    publicKey: 'key',
    origin: hook.url,
    enquiry: { serviceId: 'a', templateId: 'b' },
    interest: null,
  },
};
const live = useTestApi(settings);
let copy, upload, liveBackups: string[];

const backUp = (site) => nightlyBackupJob.run(site.context, {});
const sent = () => hook.calls.map(({ body }) => JSON.parse(body).enquiry.name);
const read = async (path) => (await copy.owner.get(path)).json();

beforeAll(async () => {
  upload = await storeBuffer(live.context, 'notes.pdf', pdf());
  await backUp(live);
  liveBackups = await readdir(folder);
  await deskOf(live).enquire({ name: 'Was waiting' });
  const archive = await buffer(makeBackup({ ...live.context, isEmbedded: !live.context.config.databaseUrl }));
  const bytes = () => Readable.from([archive]);
  copy = await startTestApi(settings, async (pool, config) =>
    restoreBackup({ pool, storage: openStorage(config) }, bytes(), await checkBackup(bytes()), {
      isLive: false,
    }),
  );
});

afterAll(() => Promise.all([copy.close(), hook.stop(), rm(folder, { recursive: true })]));

test('stores enquiries and sends nothing, and tells all its staff so', async () => {
  await deskOf(copy).enquire({ name: 'Came later' });
  await copy.runJobs();
  for (const channel of ['mail', 'webhook']) {
    const answer = await copy.owner.post(`/api/notifications/${channel}/test`);
    expect([answer.statusCode, answer.json().message]).toEqual([409, expect.stringContaining('restored')]);
  }
  expect([sent(), (await read('/api/enquiries')).items.length]).toEqual([[], 2]);
  expect((await read('/api/site')).site.emailjs).toBeNull();

  const counsellor = await copy.staff('counsellor');
  expect((await counsellor.post('/api/restored/confirm')).statusCode).toBe(403);
  expect((await counsellor.get('/api/restored')).json()).toEqual({ isUnconfirmed: true });
});

test("neither adds to the live site's backups nor removes any", async () => {
  await backUp(copy);
  expect((await read('/api/server')).backups).toMatchObject([
    { state: 'whole', isOwn: true, destination: join(copy.context.config.dataFolder, 'backups') },
    { name: liveBackups[0], isOwn: false },
  ]);
  expect(await readdir(folder)).toEqual(liveBackups);
});

test("removes no file from a bucket that may be the live site's", async () => {
  const bucket = { ...live.context.storage, isShared: true };
  await removeMedia({ db: copy.db, storage: bucket }, upload);
  expect(await buffer(await bucket.get(storageKey(upload, upload.parts[0])))).toEqual(pdf());
});

test('sends all that has waited, once, when the owner confirms', async () => {
  const { version } = await read('/api/site');
  expect((await copy.owner.post('/api/restored/confirm')).statusCode).toBe(204);
  await copy.runJobs();
  await copy.runJobs();
  expect([sent(), await read('/api/restored')]).toEqual([
    ['Was waiting', 'Came later'],
    { isUnconfirmed: false },
  ]);
  const site = await read('/api/site');
  expect([site.site.emailjs, site.version === version]).toEqual([settings.emailjs, false]);
});

test("once live, removes its own outdated backups and still none of the original's", async () => {
  await backUp(copy);
  await sql`update backups set destination = 'elsewhere'`.execute(copy.db);
  await backUp(copy);
  const [{ name }] = (await read('/api/server')).backups;
  expect(new Set(await readdir(folder))).toEqual(new Set([...liveBackups, name]));
});
