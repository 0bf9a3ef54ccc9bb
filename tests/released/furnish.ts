// Fills a site's tables as its staff and visitors would. The leads are in furnish-desk.ts.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TOTP } from 'otpauth';
import sharp from 'sharp';
import { logInTo } from '../backup/belongings';
import { PASSWORD, ROOT, type Site } from '../support/site';

export const FAR_AHEAD = '2099-04-05T04:30:00.000Z';

export function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, Object(value));
  return form;
}

/** Adds someone to the staff. `call` sends JSON as that person. */
export async function addPerson(site: Site, username: string, role: string) {
  const { id } = await site.api('/api/people', { username, role, password: PASSWORD });
  const { token } = await (await logInTo(site, { username, password: PASSWORD })).json();
  async function call(path, body, method = 'POST') {
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      'idempotency-key': crypto.randomUUID(),
    };
    const response = await fetch(site.url + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response.status === 204 ? undefined : response.json();
  }
  return { id, call };
}

/** An editor with two-step login. Returns one of her recovery codes. */
export async function addEditor(site: Site) {
  const { call } = await addPerson(site, 'meera', 'editor');
  const { secret } = await call('/api/me/totp/setup', {});
  const code = new TOTP({ secret }).generate();
  const { recoveryCodes } = await call('/api/me/totp', { password: PASSWORD, code });
  await logInTo(site, { username: 'nobody', password: 'a wrong guess' });
  return recoveryCodes[0];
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

  const bulletin = { title: 'March', author: 'Meera', description: 'What happened.' };
  const pdf = (words) => new File([`%PDF-1.7\n${words}\n%%EOF\n`], 'march.pdf', { type: 'application/pdf' });
  const march = await site.api('/api/bulletins', formOf({ ...bulletin, pdf: pdf('First') }));
  await site.api(`/api/bulletins/${march.id}`, formOf({ ...bulletin, pdf: pdf('Corrected') }), 'PUT');
  const wordpress = await readFile(join(ROOT, 'tests/fixtures/wordpress.xml'));
  await site.api('/api/posts/import', formOf({ file: new File([wordpress], 'wordpress.xml') }));
  await site.api('/api/redirects', { from: '/old-contact', to: '/contact' });

  await site.api('/api/lists/gallery', { caption: 'The lab', picture: { ...picture, alt: 'The lab' } });
  await site.api('/api/settings', { name: 'Amber Gate', phones: ['+91 98765 00009'] }, 'PATCH');
}

/** A visit from an advertisement, an address that leads nowhere, and an error in a section's script. */
export async function addVisits(site: Site, noticesVersion: string) {
  const headers = { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0' };
  const beacon = (path, body) =>
    fetch(site.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
  await beacon('/api/visits', { page: '/contact', utm_source: 'newsletter', utm_campaign: 'winter' });
  await fetch(`${site.url}/old-brochure`, { headers: { ...headers, accept: 'text/html' } });
  await beacon('/_parkota/errors', {
    message: 'TypeError: notice is undefined',
    stack: `    at show (/assets/notices/${noticesVersion}/1.js:1:1)`,
    url: `${site.url}/notices`,
    sections: [{ name: 'notices', version: noticesVersion }],
  });
}
