// Gives a site leads with every kind of past, as its counsellors, visitors and senders would.
import { expect } from '@playwright/test';
import type { Site } from '../support/site';
import { addPerson, FAR_AHEAD, formOf } from './furnish';

export const REFUSED_ADDRESS = 'gone@example.com';
export const FULL_MAILBOX = 'full@example.com';

const sheetOf = (name: string, rows: string[]) => new File([rows.join('\n')], name);

/** Each function below takes what this returns. */
export async function openDesk(site: Site) {
  const [ravi, sana] = [
    await addPerson(site, 'ravi', 'counsellor'),
    await addPerson(site, 'sana', 'counsellor'),
  ];
  const hours = [0, 1, 2, 3, 4, 5, 6].map((day) => ({ day, opens: '00:00', closes: '23:59' }));
  await site.api('/api/desk', { hours }, 'PATCH');
  await site.api('/api/assignment', { rules: [{ sources: ['indiamart'], people: [sana.id] }] }, 'PUT');
  const addBatch = async (course, interest, capacity) =>
    (await site.api('/api/lists/batches', { course, interest, capacity, date: '2099-04-05' })).id;
  return {
    site,
    ravi,
    sana,
    nightLab: await addBatch('Night Lab', 'ethical-hacking', 12),
    weekendLab: await addBatch('Weekend Lab', 'ethical-hacking', 3),
    enquire: async (fields) => {
      const { id } = await site.api('/api/enquiries', fields);
      const { items } = await site.api('/api/enquiries');
      return items.find((one) => one.id === id) ?? { id };
    },
    change: (id, fields, by?) =>
      by ? by.call(`/api/leads/${id}`, fields, 'PATCH') : site.api(`/api/leads/${id}`, fields, 'PATCH'),
  };
}
type Desk = Awaited<ReturnType<typeof openDesk>>;

export async function addMergesAndSpam({ site, ravi, enquire, change }: Desk) {
  const asha = { name: 'Asha Verma', phone: '9876500001', email: 'asha@example.com' };
  const { leadId } = await enquire({
    ...asha,
    message: 'नमस्ते,\n"quoted" \\ 😀',
    topic: 'Ethical Hacking',
    interests: ['ethical-hacking'],
    company: 'Verma & Sons',
    page: '/contact',
    utm_source: 'newsletter',
    utm_campaign: 'winter',
    offers: true,
  });
  await site.api(`/api/leads/${leadId}/contacts`, { channel: 'call' });
  await change(leadId, { status: 'lost', lostReason: 'Too far away', note: 'Rang twice.' });
  await enquire({ ...asha, message: 'I have moved to Jaipur.' });
  await change(leadId, { status: 'qualified', assigneeId: ravi.id, followUpAt: FAR_AHEAD });
  await site.api(`/api/leads/${leadId}/details`, { ...asha, name: 'Asha R. Verma' }, 'PUT');
  const twin = await enquire({ name: 'A. Verma', email: 'verma@example.com' });
  await site.api(`/api/leads/${leadId}/merge`, { otherId: twin.leadId });
  const brother = await enquire({ name: 'Dev Verma', phone: asha.phone });
  await site.api(`/api/enquiries/${brother.id}/split`, {});

  // Two siblings on one phone, whom nobody has parted.
  const kabir = await enquire({ name: 'Kabir Jain', phone: '9876500004' });
  await enquire({ name: 'Tara Jain', phone: '9876500004', message: 'For me, not my brother.' });
  await ravi.call(`/api/leads/${kabir.leadId}/outcome`, { outcome: 'not-interested' });

  const quiet = await enquire({ name: 'Om Saini', phone: '9876500005', email: 'om@example.com' });
  await change(quiet.leadId, { status: 'contacted', doNotContact: true });

  const mistaken = await enquire({ name: 'Zoya Khan', phone: '9876500003', website: 'filled by a browser' });
  await site.api(`/api/enquiries/${mistaken.id}/restore`, {});
  await enquire({ name: 'Robot', email: 'robot@example.com', website: 'https://example.com' });
  const seller = { name: 'Cheap Links', phone: '9876500006' };
  const pitch = await enquire({ ...seller, message: 'We sell backlinks.' });
  await enquire({ ...seller, message: 'Half price today.' });
  await change(pitch.leadId, { status: 'contacted', note: 'A sales pitch.' }, ravi);
  await ravi.call('/api/leads/spam', { ids: [pitch.leadId] });
}

export async function addWins({ site, ravi, sana, nightLab, weekendLab, enquire, change }: Desk) {
  const advertised = { interests: ['ethical-hacking'], utm_source: 'google', utm_campaign: 'winter' };
  async function win(person, sale, counsellor?) {
    const { leadId } = await enquire({ ...advertised, ...person });
    if (counsellor) await change(leadId, { assigneeId: counsellor.id });
    await change(leadId, { status: 'won', ...sale }, counsellor);
    return leadId;
  }

  const twice = { name: 'Isha Rao', phone: '9876500010' };
  const isha = await win(twice, { amount: 30_000, batchId: nightLab }, ravi);
  await enquire({ ...twice, message: 'The weekend lab too, please.' });
  await change(isha, { status: 'won', amount: 12_500, batchId: weekendLab }, ravi);

  const student = { name: 'Manav Gill', phone: '9876500011' };
  await win(student, { amount: 28_000, batchId: nightLab }, sana);
  await enquire({ ...student, message: 'When does my batch begin?' });

  const refunded = await win(
    { name: 'Nisha Pal', phone: '9876500012' },
    { amount: 27_000, batchId: weekendLab },
    sana,
  );
  const [{ id: winId }] = (await site.api(`/api/leads/${refunded}`)).wins;
  await site.api(`/api/leads/${refunded}/wins/${winId}`, undefined, 'DELETE');

  // Nobody is assigned to this one.
  await win({ name: 'Farhan Ali', phone: '9876500013' }, { amount: 25_000, batchId: weekendLab });

  const merged = await win(
    { name: 'Gita Soni', phone: '9876500014' },
    { amount: 31_000, batchId: nightLab },
    ravi,
  );
  const duplicate = await enquire({ name: 'Gita S.', email: 'gita@example.com' });
  await change(duplicate.leadId, { status: 'lost', lostReason: 'No answer' });
  await site.api(`/api/leads/${merged}/merge`, { otherId: duplicate.leadId });

  const walkIn = await ravi.call('/api/leads', { name: 'यश शर्मा', phone: '9876500002' });
  await change(walkIn.id, { status: 'won', doNotContact: true });
}

/** One call makes a lead, and one cannot be read and is held. */
export async function addSendersCalls({ site }: Desk) {
  const { url } = await site.api('/api/sources', { kind: 'indiamart', name: 'IndiaMART' });
  const RESPONSE = { UNIQUE_QUERY_ID: '2012', SENDER_NAME: 'IndiaMART Buyer', SENDER_MOBILE: '9876500020' };
  for (const call of [{ RESPONSE }, { RESPONSE: { UNIQUE_QUERY_ID: '2013' } }]) {
    await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(call),
    });
  }
}

/** So many enquiries at once that the staff's mails are gathered into a summary. Nobody answers them. */
export async function addWorkshop({ enquire }: Desk) {
  for (let seat = 10; seat < 24; seat++)
    await enquire({ name: `Pupil ${seat}`, phone: `98765001${seat}`, topic: 'Workshop' });
}

/** A mail that is sent, one that is refused, one that still waits, and a note of a WhatsApp message. */
export async function addMessages({ site, enquire }: Desk) {
  const ids = [];
  for (const [name, email] of [
    ['Lata Das', 'lata@example.com'],
    ['Hari Om', REFUSED_ADDRESS],
    ['Uma Nair', FULL_MAILBOX],
  ])
    ids.push((await enquire({ name, email, phone: `987650003${ids.length}` })).leadId);
  const words = { subject: 'Your seat', text: 'The batch begins in April.', isOffer: false };
  await site.api('/api/templates', { ...words, name: 'Seat' });
  await site.api('/api/leads/mail', { ...words, ids });
  await site.api(`/api/leads/${ids[0]}/contacts`, {
    channel: 'whatsapp',
    text: 'I have mailed you the dates.',
  });
  async function stateOf(id) {
    const { history } = await site.api(`/api/leads/${id}`);
    return history.find(({ value }) => value === 'email').detail;
  }
  const states = () => Promise.all(ids.map(stateOf));
  await expect.poll(states, { timeout: 30_000 }).toEqual(['sent', 'not-sent', 'sending']);
}

/** It adds two leads, changes a known one and rejects a row. */
export async function addFinishedImport({ site, enquire }: Desk) {
  const { leadId } = await enquire({ name: 'Bela Roy', phone: '9876500040' });
  // An undo leaves a lead alone if its history has grown since the import, even by the mail to the staff.
  const history = async () => (await site.api(`/api/leads/${leadId}`)).history;
  await expect.poll(history, { timeout: 60_000 }).toMatchObject([{ kind: 'notified' }]);
  const file = sheetOf('fair.csv', [
    'Name,Phone,Email,Status,Assigned to',
    'Bela Roy,9876500040,bela@example.com,Qualified,sana',
    'Chetan Shah,9876500041,,Won,ravi',
    'Divya Sen,9876500042,divya@example.com,Ring later,',
    'No Contact,,,New,',
  ]);
  await site.api(
    '/api/imports',
    formOf({ file, choices: JSON.stringify({ statuses: { 'ring later': 'contacted' } }) }),
  );
  await expect
    .poll(async () => (await site.api('/api/imports')).items, { timeout: 30_000 })
    .toMatchObject([{ state: 'done' }]);
}

/**
 * Some tables hold a row only until its work is done, so the site must be killed right after this. The import is long
 * enough to be cut short, and has nothing new, so that the leads are the same whenever it is finished.
 */
export async function leaveWorkUndone({ site, change }: Desk) {
  const [{ id, leadId, name, phone }] = await site.enquiries('Zoya');
  const file = sheetOf('again.csv', [
    'Name,Phone,ID',
    ...Array(2000).fill(`${name},${phone},${id}`),
    'No Contact,,',
  ]);
  await site.api('/api/imports', formOf({ file }));
  await change(leadId, { note: 'Ring after six.' });
}
