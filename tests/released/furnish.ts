// Puts something into every table of a site, as its staff and visitors would.
import { TOTP } from 'otpauth';
import sharp from 'sharp';
import { logInTo } from '../backup/belongings';
import { PASSWORD, type Site } from '../support/site';

const FAR_AHEAD = '2099-04-05T04:30:00.000Z';

function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, Object(value));
  return form;
}

export async function addPeople(site: Site) {
  const counsellor = await site.api('/api/people', {
    username: 'ravi',
    role: 'counsellor',
    password: PASSWORD,
  });
  await site.api('/api/people', { username: 'meera', role: 'editor', password: PASSWORD });
  const { token } = await (await logInTo(site, { username: 'meera', password: PASSWORD })).json();
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const call = async (path, body) =>
    (await fetch(site.url + path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  const { secret } = await call('/api/me/totp/setup', {});
  const code = new TOTP({ secret }).generate();
  const { recoveryCodes } = await call('/api/me/totp', { password: PASSWORD, code });
  await logInTo(site, { username: 'nobody', password: 'a wrong guess' });
  return { counsellorId: counsellor.id, recoveryCode: recoveryCodes[0] };
}

/** Leaves each of the twelve kinds of event in some history. */
export async function addLeads(site: Site, assigneeId: number) {
  async function enquire(fields) {
    const { id } = await site.api('/api/enquiries', fields);
    const { items } = await site.api('/api/enquiries');
    return items.find((one) => one.id === id) ?? { id };
  }
  const change = (id, fields) => site.api(`/api/leads/${id}`, fields, 'PATCH');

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
  await change(leadId, { status: 'qualified', assigneeId, followUpAt: FAR_AHEAD });
  await site.api(`/api/leads/${leadId}/details`, { ...asha, name: 'Asha R. Verma' }, 'PUT');
  const twin = await enquire({ name: 'A. Verma', email: 'verma@example.com' });
  await site.api(`/api/leads/${leadId}/merge`, { otherId: twin.leadId });
  const brother = await enquire({ name: 'Dev Verma', phone: asha.phone });
  await site.api(`/api/enquiries/${brother.id}/split`, {});

  const walkIn = await site.api('/api/leads', { name: 'यश शर्मा', phone: '9876500002' });
  await change(walkIn.id, { status: 'won', doNotContact: true });
  const mistaken = await enquire({ name: 'Zoya Khan', phone: '9876500003', website: 'filled by a browser' });
  await site.api(`/api/enquiries/${mistaken.id}/restore`, {});
  await enquire({ name: 'Robot', email: 'robot@example.com', website: 'https://example.com' });
}

export async function addContent(site: Site) {
  const png = await sharp({ create: { width: 700, height: 400, channels: 3, background: '#b8452f' } })
    .png()
    .toBuffer();
  const file = new File([png], 'लैब.png');
  const { picture } = await site.api('/api/media', formOf({ file }));
  const post = { title: 'Reading a header', author: 'Meera', format: 'markdown' };
  const { id } = await site.api('/api/posts', formOf({ ...post, content: 'A start.', thumbnail: file }));
  const content = `## Look **twice**\n\n![The lab](${picture.src})\n\n| Field | Says |\n|---|---|\n| From | फ़र्ज़ी |`;
  await site.api(`/api/posts/${id}`, { ...post, content }, 'PUT');
  await site.api('/api/posts', { ...post, title: 'A draft', content: 'Not yet.', status: 'draft' });
  await site.api('/api/posts', { ...post, title: 'For later', content: 'Soon.', publishAt: FAR_AHEAD });
  const binned = await site.api('/api/posts', { ...post, title: 'Thrown away', content: 'Gone.' });
  await site.api(`/api/posts/${binned.id}`, undefined, 'DELETE');

  const batch = { course: 'Night Lab', interest: 'ethical-hacking', date: '2099-04-05', seats: '12 seats' };
  await site.api('/api/lists/batches', batch);
  await site.api('/api/lists/gallery', { caption: 'The lab', picture: { ...picture, alt: 'The lab' } });
  await site.api('/api/settings', { name: 'Amber Gate', phones: ['+91 98765 00009'] }, 'PATCH');
}
