import { afterEach, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { createVisitCounter } from '../../results/visits/visit-counter';
import { useTestApi } from '../../testing/test-api';
import { trialsOn } from '../../testing/trials';
import { watchTrial } from './watch-trial';

const BROWSER = 'Mozilla/5.0 (Linux; Android 13) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36';
const shellSecret = 'the-secret-that-shells-prove-themselves-with';
const api = useTestApi({ adminUrl: 'https://admin.site.example', shellSecret, rateLimits: false });
const { deploy, historyOf, makeLive, trial, noticesOf } = trialsOn(api);

afterEach(() => sql`update trials set ended_at = now() where ended_at is null`.execute(api.db));

let people = 0;

function newVisitor(section, version, side = '', browser = BROWSER) {
  const number = ++people;
  const from = {
    remoteAddress: `10.0.${number >> 8}.${number & 255}`,
    headers: { 'user-agent': browser, cookie: side && `parkota_side=${side}` },
  };
  const person = { name: 'Asha Meena', phone: String(9_000_000_000 + number), message: 'A weekend batch?' };
  return {
    person,
    visitor: `${from.remoteAddress} ${browser}`,
    view: (more = {}) => api.visitor.post('/api/visits', { page: '/', section, version, ...more }, from),
    enquire: (more = {}) => api.visitor.post('/api/enquiries', { ...person, ...more }, from),
  };
}

async function stage(section) {
  const [live, staged] = [await deploy(section, 'live'), await deploy(section, 'staged', { share: 50 })];
  const { id } = await trial();
  return {
    live,
    staged,
    onOld: () => newVisitor(section, live, `old-${id}`),
    onNew: () => newVisitor(section, staged, `new-${id}`),
    read: async (version = staged) => (await historyOf(section)).find((one) => one.version === version),
  };
}

test('a visitor counts once, with their first vitals and one enquiry; staff, robots and spam do not', async () => {
  const { staged, onNew, read } = await stage('once');
  const [asha, ravi, spammer, unseen] = [onNew(), onNew(), onNew(), onNew()];
  for (const visitor of [asha, asha, ravi, spammer]) await visitor.view();
  await asha.view({ vitals: { lcp: 1234.5, cls: 0.0512 } });
  await asha.view({ vitals: { lcp: 50_000, inp: 96 } });
  for (const message of ['One', 'Two']) await asha.enquire({ message });
  await spammer.enquire({ website: 'https://spam.example' });
  await ravi.enquire({ name: '' });
  await unseen.enquire();
  await unseen.view({ vitals: { lcp: 50_000 } });
  await onNew().view({ isStaff: true });
  await newVisitor('once', staged, '', 'Googlebot/2.1').view();
  expect(await read()).toMatchObject({
    visitors: 3,
    enquiries: 1,
    vitals: { lcp: 1200, inp: 96, cls: 0.051 },
  });
  expect((await api.owner.get('/api/results')).json().total.views).toBe(4);
});

test('an enquiry leaves no mark of its sender, who still counts once under two names and on two replicas', async () => {
  const { onNew, read } = await stage('unmarked');
  const marks = () => api.db.selectFrom('visitMarks').select('mark').orderBy('mark').execute();
  const asha = onNew();
  await asha.view();
  await read();
  const before = await marks();
  await asha.enquire();
  await asha.enquire({ name: 'Ravi Meena', phone: '9876501234' });
  const { id: enquiryId } = (await asha.enquire({ message: 'And the fee?' })).json();
  const replica = createVisitCounter(api.db, api.app.log);
  replica.count({
    at: new Date(),
    visitor: asha.visitor,
    side: { name: 'new', trialId: (await trial()).id },
    enquiryId,
  });
  await replica.flush();
  expect(await read()).toMatchObject({ visitors: 1, enquiries: 1 });
  expect(await marks()).toEqual(before);
});

test('a trial compares only those who were drawn for it, and says when they are too few', async () => {
  const earlier = newVisitor('alike', await deploy('alike', 'live'));
  await earlier.view();
  await earlier.enquire();
  const { live, staged, onOld, onNew, read } = await stage('alike');
  const { id } = await trial();
  const [old, fresh] = [onOld(), onNew()];
  const outsiders = [newVisitor('alike', live), newVisitor('alike', live, `new-${id}`)];
  for (const visitor of [old, fresh, ...outsiders]) await visitor.view();
  await old.enquire();
  const failure = {
    section: 'alike',
    version: staged,
    place: 'browser',
    address: '/',
    message: 'x',
    stack: '',
  };
  await api.clientFor(shellSecret).post('/_shell/failures', [{ ...failure, count: 3 }]);

  const { comparison } = await read();
  expect(comparison).toMatchObject({
    against: live,
    own: { visitors: 1, enquiries: 0, errors: { server: 0, browser: 3 } },
    before: { visitors: 1, enquiries: 1, errors: { browser: 0 } },
    verdicts: { lcp: 'too-few', enquiries: 'too-few' },
    summary: expect.stringContaining('Too few visitors'),
  });
  expect(await read(live)).toMatchObject({ visitors: 4, enquiries: 2 });

  // What comes after the promotion has nothing beside it, so the trial's figures stay as they were.
  await makeLive('alike', 'promote', staged);
  await onNew().view();
  expect(await read()).toMatchObject({ visitors: 2, comparison: { own: comparison.own } });
});

test('a changed share begins the comparison again, and keeps the totals', async () => {
  const { onNew, read } = await stage('again');
  await onNew().view();
  await deploy('again', 'staged', { share: 80 });
  await onNew().view();
  expect(await read()).toMatchObject({
    visitors: 2,
    comparison: { trial: { share: 80 }, own: { visitors: 0 } },
  });
});

test('releases of different days stand side by side with no winner', async () => {
  const [one, two] = [await deploy('days', 'one'), await deploy('days', 'two')];
  await newVisitor('days', one).view();
  expect((await historyOf('days')).find(({ version }) => version === two).comparison).toMatchObject({
    against: one,
    trial: null,
    before: { visitors: 1 },
    verdicts: { lcp: 'other-days' },
  });
});

test('a release that browsers find slower alerts the owner once, and its trial goes on', async () => {
  const { onOld, onNew, read } = await stage('slow');
  await watchTrial.run(api.context, {});
  for (let count = 0; count < 200; count++) {
    const visitor = count % 2 ? onNew() : onOld();
    await visitor.view();
    await visitor.view({ vitals: { lcp: (count % 2 ? 3000 : 1000) + count * 5, cls: 0 } });
  }
  expect((await read()).comparison.summary).toBe(
    'The new release is worse in largest paint. There is no clear difference in layout shift. There are too few to compare input delay and share who enquired.',
  );
  for (let round = 0; round < 2; round++) await watchTrial.run(api.context, {});
  expect(await noticesOf('slow')).toMatchObject([{ title: 'The staged release of "slow" is doing worse' }]);
  expect((await trial()).section).toBe('slow');
});

test('a release whose visitors never report is not passed off as a quiet site', async () => {
  const { onOld, read } = await stage('mute');
  for (let count = 0; count < 3; count++) await onOld().view();
  expect((await read()).comparison.summary).toMatch(/^Too few/);
  for (let count = 0; count < 20; count++) await onOld().view();
  expect((await read()).comparison.summary).toContain('far fewer visitors than its share');
  await watchTrial.run(api.context, {});
  expect(await noticesOf('mute')).toMatchObject([{ text: expect.stringContaining('far fewer visitors') }]);
});

test('a release that loses its slowest visitors is not called the faster', async () => {
  const { onOld, onNew, read } = await stage('lossy');
  for (let count = 0; count < 200; count++) {
    for (const visitor of count < 100 ? [onOld(), onNew()] : [onOld()]) {
      await visitor.view();
      await visitor.view({ vitals: { lcp: 1000 + count * 20 } });
    }
  }
  expect((await read()).comparison).toMatchObject({ lacksVisitors: true, verdicts: { lcp: 'unclear' } });
});

test('invented releases and odd figures store nothing, and spoil no count', async () => {
  const { onNew, read } = await stage('odd');
  const rows = async () =>
    (await read(), await api.db.selectFrom('releaseCounts').selectAll().execute()).length;
  const before = await rows();
  await newVisitor('odd', 'f'.repeat(16)).view();
  await newVisitor('\0\ud83d', '\0').view();
  expect((await onNew().view({ vitals: { lcp: -1 } })).statusCode).toBe(400);
  await onNew().view();
  expect(await rows()).toBe(before + 1);
});

test("a section's token reads its own figures alone, and nothing of a person", async () => {
  const { onNew, staged } = await stage('own');
  const visitor = onNew();
  await visitor.view();
  const { id } = (await visitor.enquire()).json();
  const team = api.clientFor((await api.owner.post('/api/deploy-tokens', { section: 'own' })).json().token);
  const answer = await team.get('/api/releases');
  expect(answer.json()).toMatchObject([{ version: staged, enquiries: 1 }, { section: 'own' }]);
  for (const detail of [id, ...Object.values(visitor.person)]) expect(answer.body).not.toContain(detail);
  for (const path of ['/api/releases/once', '/api/results'])
    expect((await team.get(path)).statusCode).toBeGreaterThan(400);
});
