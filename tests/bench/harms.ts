// What one visitor or editor can do to a site without passing a limit. Each resolves once it is over.
import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import sharp from 'sharp';
import type { Site } from '../support/site';
import { get, post, runLoad } from './load';

const SECONDS = 6;
const word = () => [...randomBytes(7)].map((byte) => String.fromCharCode(97 + (byte % 26))).join('');

const flood = (site: Site, connections: number, next: () => string) =>
  runLoad({ port: Number(site.env.PORT), connections, next, seconds: SECONDS, allowsRefusals: true });

function formWith(content: Buffer | string, name: string) {
  const form = new FormData();
  form.append('file', new Blob([content]), name);
  return form;
}

const photo = (width: number, height: number, progressive: boolean) =>
  sharp({ create: { width, height, channels: 3, background: '#b8452f' } })
    .jpeg({ progressive, chromaSubsampling: '4:4:4' })
    .toBuffer();

async function uploadFour(site: Site, content: Buffer, refusal?: string) {
  const upload = () => site.api('/api/media', formWith(content, 'photo.jpg'));
  for (const outcome of await Promise.allSettled([1, 2, 3, 4].map(upload))) {
    const fault = outcome.status === 'rejected' ? String(outcome.reason) : undefined;
    if (refusal ? !fault?.includes(refusal) : fault) throw new Error(fault ?? 'The picture was taken.');
  }
}

async function dawdle(site: Site) {
  const head =
    'POST /api/login HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 1000000\r\n\r\n';
  const request = Buffer.from(head.padEnd(900_000));
  const sockets = [];
  for (let count = 0; count < 1000; count++) {
    const socket = connect(Number(site.env.PORT), '127.0.0.1').on('error', () => {});
    sockets.push(socket.resume());
    await new Promise((sent) => socket.write(request, sent));
  }
  await pause(2000);
  for (const socket of sockets) socket.destroy();
}

function wordpressExport() {
  const html = `<p>${'साइबर सुरक्षा, and the words of a long post. '.repeat(70)}</p>`.repeat(10);
  const items = Array.from(
    { length: 1000 },
    (_, id) => `<item><title>Post ${id}</title><link>https://old.example/post-${id}/</link>
      <content:encoded><![CDATA[${html}]]></content:encoded><wp:post_id>${id}</wp:post_id>
      <wp:post_type>post</wp:post_type><wp:status>publish</wp:status></item>`,
  );
  return `<rss version="2.0"><channel><wp:wxr_version>1.2</wp:wxr_version>${items.join('')}</channel></rss>`;
}

async function sendLeads(site: Site) {
  const { url } = await site.api('/api/sources', { kind: 'generic', name: 'Benchmark' });
  for (let call = 0; call < 5; call++) {
    const leads = Array.from({ length: 200 }, () => ({ name: word(), email: `${word()}@example.com` }));
    await site.api(new URL(url).pathname, leads);
  }
}

async function saveLongPolicy(site: Site) {
  const [{ id }] = (await site.api('/api/documents?path=/terms')).items;
  const { data, version } = await site.api(`/api/documents/${id}`);
  const clauses = Array.from({ length: 40 }, () => ({
    ...data.clauses[0],
    body: Array.from({ length: 1600 }, word).join(' '),
  }));
  await site.api(`/api/documents/${id}`, { version, data: { ...data, clauses } }, 'PUT');
  await site.indexed();
  for (const path of ['/terms', '/search?q=terms']) await (await fetch(site.url + path)).text();
}

/** What is sent is made first, so that making it is not timed. */
export async function harmsTo(site: Site, paths: string[]): Promise<Record<string, () => Promise<unknown>>> {
  const [huge, progressive, phones] = [
    await photo(11_000, 9000, true),
    await photo(5000, 5000, true),
    await photo(11_000, 9000, false),
  ];
  const oldSite = formWith(wordpressExport(), 'export.xml');
  const pages = await Promise.all(paths.map(async (path) => (await fetch(site.url + path)).text()));
  const pdfs = [...new Set(pages.flatMap((html) => html.match(/(?<=href=")\/[^"]+\.pdf(?=")/g) ?? []))];
  let turn = 0;
  const inTurn = (all: string[]) => all[turn++ % all.length];

  return {
    'Four progressive JPEGs of 99 megapixels, refused': () => uploadFour(site, huge, '25 megapixels'),
    'Four of 25 megapixels': () => uploadFour(site, progressive),
    'Four ordinary JPEGs of 99 megapixels': () => uploadFour(site, phones),
    '1,000 connections send 900 KB to log in, and wait': () => dawdle(site),
    '200 guess passwords': () =>
      flood(site, 200, () => post('/api/login', { username: word(), password: word() })),
    '64 ask for share pictures': () =>
      flood(site, 64, () => get(`/_parkota/social${inTurn(paths).replace(/\/$/, '')}/card.jpg`)),
    '64 ask for PDFs': () => flood(site, 64, () => get(inTurn(pdfs))),
    '500 search the blog for random words': () => flood(site, 500, () => get(`/blog?q=${word()}`)),
    '500 search the site': () => flood(site, 500, () => get(`/search?q=${word()}+${word()}`)),
    '500 search through the API': () => flood(site, 500, () => get(`/api/search?q=${word()}+${word()}`)),
    'A sender calls five times with 200 leads': () => sendLeads(site),
    'A document of 500 KB is saved, read and searched': () => saveLongPolicy(site),
    'A WordPress export of 50 MB is checked': () => site.api('/api/posts/import?dryRun=true', oldSite),
  };
}
