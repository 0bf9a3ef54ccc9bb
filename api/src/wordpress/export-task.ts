import { readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { ITEM_LIMITS } from '@parkota/api-contract/rules/publishing';
import { HttpError } from '../platform/http/errors';
import type { Task } from '../platform/off-thread/task';
import type { OldItem } from './old-item';
import { readEntries, type Entry } from './read-export';
import { toAddress } from './text/addresses';
import { listed } from './text/notes';
import { toPlainText } from './text/plain-text';
import { homeOf, toItem, within, type OldSite } from './to-item';

/** `leftOut` is what the site as a whole loses. */
export type Piece =
  | { total: number; leftOut: string[] }
  | { item: OldItem }
  | { title: string; message: string };

/** WordPress's own machinery, which nobody wrote and nobody misses. */
const MACHINERY =
  /^(attachment|revision|nav_menu_item|custom_css|customize_changeset|oembed_cache|user_request|wp_.*)$/;

function isWritten({ fields }: Entry): boolean {
  return !MACHINERY.test(fields.get('wp:post_type') ?? '') && fields.get('wp:status') !== 'auto-draft';
}

function refusalOf({ fields }: Entry): string | undefined {
  const type = fields.get('wp:post_type');
  if (type !== 'post' && type !== 'page') return `Its type, "${type}", is neither a post nor a page.`;
  return fields.get('wp:status') === 'trash' ? "It is in WordPress's trash." : undefined;
}

/** Keeps an attachment or a reusable block for the items that name it. */
function keepShared({ fields }: Entry, site: OldSite): void {
  const field = (name: string): string => fields.get(name) ?? '';
  const [id, type, parent] = [field('wp:post_id'), field('wp:post_type'), field('wp:post_parent')];
  if (type === 'wp_block' && field('wp:status') === 'publish' && !field('wp:post_password'))
    site.reusableBlocks.set(id, field('content:encoded'));
  const url = type === 'attachment' && toAddress(field('wp:attachment_url'), homeOf(site));
  if (!url) return;
  site.uploads.set(id, {
    address: url.href,
    alt: field('_wp_attachment_image_alt'),
    caption: field('excerpt:encoded'),
  });
  const page = toAddress(field('link'), homeOf(site));
  if (page && !page.search && page.pathname !== url.pathname) {
    const pages = site.attachmentPages.get(parent) ?? [];
    pages.push(page.pathname);
    site.attachmentPages.set(parent, pages);
  }
  if (!/\.(jpe?g|png|gif|webp|avif)$/i.test(url.pathname)) return;
  const attached = site.attached.get(parent) ?? [];
  attached.push({ id, order: Number(field('wp:menu_order')) });
  site.attached.set(parent, attached);
}

/** A first reading, because a post may come before its pictures. */
function survey(xml: Buffer, site: OldSite): Piece {
  const customFields = new Set<string>();
  let [total, comments, hasMenus] = [0, 0, false];
  for (const entry of readEntries(xml, site)) {
    keepShared(entry, site);
    hasMenus ||= /^(nav_menu_item|wp_navigation)$/.test(entry.fields.get('wp:post_type') ?? '');
    if (!isWritten(entry)) continue;
    total++;
    if (refusalOf(entry)) continue;
    comments += entry.comments;
    for (const name of entry.unread) customFields.add(name);
  }
  const loosePages = site.attachmentPages.get('0') ?? [];
  const leftOut = [
    loosePages.length > 0 &&
      `These showed a file that belongs to no post or page, and get no redirect: ${listed(loosePages)}.`,
    comments > 0 && `Comments are left out: ${comments.toLocaleString('en')}.`,
    hasMenus && 'Its menus are left out.',
    customFields.size > 0 && `These custom fields are left out: ${listed(customFields)}.`,
  ];
  return { total, leftOut: leftOut.filter((sentence) => sentence !== false) };
}

export const exportTask: Task<{ path: string; timeZone: string }, void, Piece> = {
  name: 'wordpress',
  heapMb: 160,
  seconds: 900,
  tooHeavy: 'This export is too much to read at once. In WordPress, export a year or two at a time.',
  async run({ path, timeZone }, send) {
    const xml = await readFile(path);
    const site: OldSite = {
      siteUrl: '',
      authors: new Map(),
      parentCategories: new Map(),
      uploads: new Map(),
      attached: new Map(),
      attachmentPages: new Map(),
      reusableBlocks: new Map(),
    };
    send(survey(xml, site));
    for (const entry of readEntries(xml, site)) {
      if (!isWritten(entry)) continue;
      const title = toPlainText(within(entry.fields.get('title') ?? '', ITEM_LIMITS.title)) || 'Untitled';
      const message = refusalOf(entry);
      try {
        send(message ? { title, message } : { item: toItem(entry, site, timeZone) });
      } catch (error) {
        send({ title, message: error instanceof HttpError ? error.message : 'Its HTML cannot be read.' });
      }
      // A piece leaves only when this thread is idle.
      await setImmediate();
    }
  },
};
