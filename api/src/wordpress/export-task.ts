import { readFile } from 'node:fs/promises';
import { unescape } from 'node:querystring';
import { setImmediate } from 'node:timers/promises';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { ITEM_LIMITS, POST_LIMITS } from '@parkota/api-contract/rules/publishing';
import { momentOf } from '@parkota/api-contract/rules/wall-time';
import type { Task } from '../platform/off-thread/task';
import { expandHtml } from './expand-html';
import { readEntries, type Entry, type Export } from './read-export';
import { siteOf, toAddress, toMarkdown, toPlainText } from './to-markdown';

/** A post or a page of the old site, in this site's terms. */
export interface OldItem {
  /** The same in every export of that site. */
  key: string;
  type: 'post' | 'page';
  title: string;
  author: string;
  slug: string;
  /** Its path on the old site. */
  oldLink?: string;
  /** WordPress answers this too, whatever its links look like. */
  shortLink?: string;
  /** The old site's lists that showed it, each with its address here. */
  oldLists: [from: string, to: string][];
  isPublic: boolean;
  publishAt?: string;
  tags: string[];
  searchDescription: string;
  markdown: string;
  files: string[];
  thumbnail?: { address: string; alt: string };
  dropped: string[];
}

export type Piece = { total: number } | { item: OldItem } | { title: string; message: string };

/** WordPress's own machinery, which nobody wrote and nobody misses. */
const MACHINERY =
  /^(attachment|revision|nav_menu_item|custom_css|customize_changeset|oembed_cache|user_request|wp_.*)$/;
const UPLOAD_FIELDS = ['wp:attachment_url', '_wp_attachment_image_alt'];
const LONGEST_HTML = 1_000_000;
const SOME_SITE = 'https://old-site.invalid';

/** Cut on a whole character, to a limit that counts each of its marks. */
function within(text: string, limit: number): string {
  let cut = cutText(text, limit, '');
  for (let length = limit - 1; cut.length > limit; length--) cut = cutText(cut, length, '');
  return cut;
}

function dateOf({ fields }: Entry, timeZone: string): string | undefined {
  const [utc, local] = ['wp:post_date_gmt', 'wp:post_date'].map((name) => {
    const time = fields.get(name)?.replace(' ', 'T') ?? '';
    return Date.parse(`${time}Z`) > 0 ? time : undefined;
  });
  const moment = new Date(
    utc ? `${utc}Z` : local ? momentOf(local, timeZone) : (fields.get('pubDate') ?? ''),
  );
  return moment.getTime() > 0 ? moment.toISOString() : undefined;
}

function toItem(entry: Entry, site: Export, timeZone: string): OldItem {
  const { uploads } = site;
  const field = (name: string, { fields } = entry): string => fields.get(name) ?? '';
  const home = toAddress(site.siteUrl, SOME_SITE) ?? new URL(SOME_SITE);
  const link = toAddress(field('link'), home.href);
  const uploadOf = (id: string): string | undefined =>
    toAddress(uploads.get(id)?.fields.get('wp:attachment_url'), home.href)?.href;
  const shortcodes = new Set<string>();
  const html = expandHtml(field('content:encoded'), {
    uploadOf,
    onDropped: (name) => void shortcodes.add(`[${name}]`),
  });
  const { markdown, files, dropped } = toMarkdown(
    html,
    (link?.protocol.startsWith('http') ? link : home).href,
  );

  const isPublic = ['publish', 'future'].includes(field('wp:status')) && !field('wp:post_password');
  const descriptions = ['_yoast_wpseo_metadesc', 'rank_math_description', 'excerpt:encoded'].map((name) =>
    field(name),
  );
  const thumbnail = uploadOf(field('_thumbnail_id'));
  const terms = entry.terms
    .map(({ name, path }) => ({ tag: within(toPlainText(name).replaceAll(',', ''), POST_LIMITS.tag), path }))
    .filter(({ tag }) => !/^uncategori[sz]ed$/i.test(tag));
  const tags = [...new Set(terms.map(({ tag }) => tag))].slice(0, POST_LIMITS.tags);
  const root = home.pathname.replace(/\/?$/, '/');
  const oldLists: OldItem['oldLists'] = terms.flatMap(({ tag, path }) =>
    path && tags.includes(tag) ? [[root + path, `/blog?${new URLSearchParams({ tag })}`]] : [],
  );
  return {
    key: `${siteOf(home)}${home.pathname} ${field('wp:post_id') || field('link') || field('title')}`.slice(
      0,
      500,
    ),
    type: field('wp:post_type') === 'page' ? 'page' : 'post',
    title: within(toPlainText(field('title')), ITEM_LIMITS.title) || 'Untitled',
    author: within(
      toPlainText(site.authors.get(field('dc:creator')) || field('dc:creator').replace(/@.*/, '')),
      ITEM_LIMITS.author,
    ),
    slug: unescape(field('wp:post_name')).replace(/\.html?$/, ''),
    // A draft has no link of its own yet, only one by its id.
    oldLink: link && (isPublic || !link.search) ? link.pathname + link.search : undefined,
    shortLink:
      isPublic && /^\d+$/.test(field('wp:post_id'))
        ? `/?${field('wp:post_type') === 'page' ? 'page_id' : 'p'}=${field('wp:post_id')}`
        : undefined,
    isPublic,
    publishAt: dateOf(entry, timeZone),
    tags,
    oldLists: [...oldLists, [`${root}feed`, '/blog/feed.xml']],
    // One with %placeholders% is a plugin's pattern, not a description.
    searchDescription: within(
      toPlainText(descriptions.find((text) => text && !/%\w+%/.test(text)) ?? ''),
      POST_LIMITS.description,
    ),
    markdown,
    files,
    thumbnail: thumbnail
      ? {
          address: thumbnail,
          alt: within(field('_wp_attachment_image_alt', uploads.get(field('_thumbnail_id'))), 300),
        }
      : undefined,
    dropped: [...dropped.map((name) => `<${name}>`), ...shortcodes],
  };
}

function isWritten({ fields }: Entry): boolean {
  return !MACHINERY.test(fields.get('wp:post_type') ?? '') && fields.get('wp:status') !== 'auto-draft';
}

function refusalOf({ fields }: Entry): string | undefined {
  const type = fields.get('wp:post_type');
  if (type !== 'post' && type !== 'page') return `Its type, "${type}", is neither a post nor a page.`;
  if (fields.get('wp:status') === 'trash') return "It is in WordPress's trash.";
  return (fields.get('content:encoded')?.length ?? 0) > LONGEST_HTML
    ? 'It is longer than a post may be.'
    : undefined;
}

export const exportTask: Task<{ path: string; timeZone: string }, void, Piece> = {
  name: 'wordpress',
  heapMb: 160,
  seconds: 900,
  tooHeavy: 'This export is too much to read at once. In WordPress, export a year or two at a time.',
  async run({ path, timeZone }, send) {
    const xml = await readFile(path);
    const site: Export = { siteUrl: '', authors: new Map(), uploads: new Map() };
    // Read twice, because a post may come before its pictures.
    let total = 0;
    for (const entry of readEntries(xml, site)) {
      const { fields } = entry;
      if (isWritten(entry)) total++;
      if (fields.get('wp:post_type') !== 'attachment') continue;
      const kept = new Map([...fields].filter(([name]) => UPLOAD_FIELDS.includes(name)));
      site.uploads.set(fields.get('wp:post_id'), { fields: kept, terms: [] });
    }
    send({ total });
    for (const entry of readEntries(xml, site)) {
      if (!isWritten(entry)) continue;
      const title = within(entry.fields.get('title') ?? '', ITEM_LIMITS.title) || 'Untitled';
      const message = refusalOf(entry);
      try {
        send(message ? { title, message } : { item: toItem(entry, site, timeZone) });
      } catch {
        send({ title, message: 'Its HTML cannot be read.' });
      }
      // A piece leaves only when this thread is idle.
      await setImmediate();
    }
  },
};
