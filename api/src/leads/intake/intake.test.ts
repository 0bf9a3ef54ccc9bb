import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { useTestApi } from '../../testing/test-api';
import { readEnquiry } from './read-enquiry';
import { takeEnquiries } from './take-enquiries';

const api = useTestApi();
let people = 0;
const newPhone = () => String(7_000_000_000 + ++people);
const send = (body, options?) =>
  api.visitor.post('/api/enquiries', { form: 'hero', name: 'Asha', ...body }, options);

async function stored(answer) {
  const { items } = (await api.owner.get('/api/enquiries?limit=200')).json();
  return items.find(({ id }) => id === answer.json().id);
}

describe('limits', () => {
  test.each([
    ['name', 200],
    ['topic', 500],
    ['message', 5000],
  ])('%s may have %i characters and no more', async (field, limit) => {
    expect((await send({ phone: newPhone(), [field]: '😀'.repeat(limit) })).statusCode).toBe(201);
    const answer = await send({ phone: newPhone(), [field]: 'x'.repeat(limit + 1) });
    expect(answer.json().fields[field]).toContain(limit.toLocaleString('en'));
  });

  test('an email may have 254 characters and no more', async () => {
    expect((await send({ email: `${'a'.repeat(242)}@example.com` })).statusCode).toBe(201);
    expect((await send({ email: `${'a'.repeat(243)}@example.com` })).json().fields.email).toContain('254');
  });

  test('20 other fields are kept, and 21 are refused', async () => {
    const fields = Array.from({ length: 21 }, (_, index) => [`f${index}`, 'x']);
    expect((await send({ phone: newPhone(), ...Object.fromEntries(fields.slice(1)) })).statusCode).toBe(201);
    expect((await send({ phone: newPhone(), ...Object.fromEntries(fields) })).json().message).toContain(
      'at most 20',
    );
  });

  test('a body over 1 MB is refused with its limit', async () => {
    const answer = await send({ message: 'x'.repeat(1024 * 1024) });
    expect([answer.statusCode, answer.json().message]).toEqual([413, expect.stringContaining('1 MB')]);
  });

  test('a class registers from one address with none marked as spam, up to 600 in ten minutes', async () => {
    const from = { remoteAddress: '203.0.113.7' };
    const statuses = new Set();
    for (let count = 0; count < 600; count++) {
      // The form is the same for each, whichever of the two addresses it is posted to.
      const body = { form: 'awareness', name: 'Pupil', phone: newPhone() };
      statuses.add(
        (await api.visitor.post(count % 2 ? '/backend' : '/api/enquiries', body, from)).statusCode,
      );
    }
    expect([...statuses]).toEqual([201]);
    expect((await api.owner.get('/api/leads?q=Pupil')).json().total).toBe(600);

    const refused = await send(
      { phone: newPhone() },
      { ...from, headers: { 'x-forwarded-for': '203.0.113.9' } },
    );
    expect([refused.statusCode, refused.json().message]).toEqual([429, expect.stringContaining('600')]);
    expect((await send({ phone: newPhone() }, { remoteAddress: '203.0.113.8' })).statusCode).toBe(201);
  });
});

describe('repeats', () => {
  test('an outside id is taken once, in one call or in two, whatever the channel and the content', async () => {
    const arrival = (channel) => ({
      enquiry: { ...readEnquiry({ name: 'Om', phone: newPhone() }), channel, outsideId: 'meta:1' },
    });
    const [first, second] = await takeEnquiries(api.db, [arrival('meta'), arrival('meta')]);
    const [third] = await takeEnquiries(api.db, [arrival('import')]);
    expect([first.outcome, second, third]).toEqual(['began', { ...first, outcome: 'repeat' }, second]);
  });

  test('three taps at once make one enquiry, and each is told of success', async () => {
    const body = { phone: newPhone(), key: 'one-filling' };
    const answers = await Promise.all([send(body), send(body), send(body)]);
    expect(answers.map(({ statusCode }) => statusCode).toSorted((a, b) => a - b)).toEqual([200, 200, 201]);
    expect(new Set(answers.map((answer) => answer.json().id)).size).toBe(1);
  });

  test('a corrected filling, or a new one with the same words, is a new enquiry', async () => {
    const body = { phone: newPhone(), key: 'first', message: 'Hello' };
    await send(body);
    expect((await send({ ...body, message: 'Hello again' })).statusCode).toBe(201);
    expect((await send({ ...body, key: 'second' })).statusCode).toBe(201);
  });

  test('without a key the same content is a repeat for ten minutes; with one, for ever', async () => {
    const [plain, keyed] = [{ phone: newPhone() }, { phone: newPhone(), key: 'kept' }];
    await Promise.all([send(plain), send(keyed)]);
    expect((await send(plain)).statusCode).toBe(200);
    await sql`update enquiries set created_at = created_at - interval '11 minutes'`.execute(api.db);
    expect([(await send(plain)).statusCode, (await send(keyed)).statusCode]).toEqual([201, 200]);
  });
});

describe('leads', () => {
  test('enquiries of one person, sent at once and typed in different ways, make one lead', async () => {
    await Promise.all(
      ['+91 98765 43210', '09876543210', '९८७६५४३२१०'].map((phone) => send({ phone, message: phone })),
    );
    const { items } = (await api.owner.get('/api/leads?q=98765-43210')).json();
    expect(items).toMatchObject([{ phone: '+919876543210', status: 'new', enquiryCount: 3 }]);
  });

  test('the phone decides before the email, and two leads never merge by themselves', async () => {
    const phone = newPhone();
    const byPhone = await stored(await send({ phone }));
    const byEmail = await stored(await send({ email: 'Two@example.com' }));
    expect(await stored(await send({ email: 'two@EXAMPLE.com', name: 'Other' }))).toMatchObject({
      leadId: byEmail.leadId,
      name: 'Other',
    });
    expect(await stored(await send({ phone, email: 'two@example.com' }))).toMatchObject({
      leadId: byPhone.leadId,
    });
    expect(byPhone.leadId).not.toBe(byEmail.leadId);
  });

  test('paging by cursor gives each enquiry once, newest first', async () => {
    for (const message of 'abcde') await send({ name: 'Paged 100%', phone: newPhone(), message });
    const pages = [];
    for (let cursor = ''; cursor !== null;) {
      const page = (await api.owner.get(`/api/enquiries?q=100%25&limit=2&cursor=${cursor}`)).json();
      pages.push(`${page.items.map(({ message }) => message).join('')} of ${page.total}`);
      cursor = page.next;
    }
    expect(pages).toEqual(['ed of 5', 'cb of 5', 'a of 5']);
    expect((await api.owner.get('/api/enquiries?cursor=nonsense')).statusCode).toBe(400);
    expect((await api.owner.get('/api/enquiries?limit=201')).json().message).toContain('200');
  });
});

describe('spam', () => {
  test('a filled trap is thanked, stored and marked, and joins no lead', async () => {
    const answer = await send({ phone: newPhone(), website: 'https://autofilled.example' });
    expect(answer.statusCode).toBe(201);
    expect(await stored(answer)).toMatchObject({ spam: true, leadId: null, extra: {} });
  });

  test('a message stuffed with links is spam, and one that lists a few sites is not', async () => {
    const withLinks = async (count) =>
      stored(await send({ phone: newPhone(), message: 'https://www.a.example '.repeat(count) }));
    expect([(await withLinks(3)).spam, (await withLinks(5)).spam]).toEqual([false, true]);
  });
});

describe('where it came from', () => {
  test('the first touch and the consent are stored', async () => {
    const visit = { page: '/courses', landingPage: '/?utm_source=ig', referrer: 'https://l.example/' };
    const answer = await send({
      phone: newPhone(),
      ...visit,
      utm_source: 'ig',
      utm_campaign: 'jan',
      offers: true,
      noticeVersion: 'v1',
      interests: ['pci'],
    });
    expect(await stored(answer)).toMatchObject({
      ...visit,
      utm: { source: 'ig', campaign: 'jan' },
      offers: true,
      noticeVersion: 'v1',
      interests: ['pci'],
    });
  });

  test("without scripts, the campaign comes from the address of the form's page", async () => {
    const headers = {
      'content-type': 'application/x-www-form-urlencoded',
      referer: 'https://site.example/pci?utm_source=mail',
    };
    const answer = await api.visitor.post('/api/enquiries', `name=Om&phone=${newPhone()}&message=a%0D%0Ab`, {
      headers,
    });
    expect(await stored(answer)).toMatchObject({
      page: '/pci',
      utm: { source: 'mail' },
      offers: false,
      message: 'a\nb',
    });
  });
});

test('an enquiry that waits behind a long import is stored, although its sender has given up', async () => {
  const url = await api.app.listen({ port: 0, host: '127.0.0.1' });
  const filling = { form: 'hero', name: 'Patient', phone: newPhone(), key: 'one-filling' };

  await api.db.transaction().execute(async (importing) => {
    await sql`lock table enquiries`.execute(importing);
    const browser = new AbortController();
    const arrived = once(api.app.server, 'request');
    const sending = fetch(`${url}/api/enquiries`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(filling),
      signal: browser.signal,
    });
    const [request, response] = await arrived;
    await finished(request);
    browser.abort();
    await Promise.all([once(response, 'close'), expect(sending).rejects.toThrow('aborted')]);
  });

  const search = async () => (await api.owner.get('/api/enquiries?q=Patient')).json().items;
  while ((await search()).length === 0) await sleep(20);
  expect((await send(filling)).statusCode).toBe(200);
  expect(await search()).toHaveLength(1);
});

test('when it cannot be stored the answer is 503, and no half of it is left', async () => {
  await sql`alter table enquiries add constraint broken check (name <> 'Unlucky')`.execute(api.db);
  expect((await send({ name: 'Unlucky', phone: newPhone() })).statusCode).toBe(503);
  expect(await api.db.selectFrom('leads').select('id').where('name', '=', 'Unlucky').execute()).toEqual([]);
});
