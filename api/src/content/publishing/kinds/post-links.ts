// A post's links to the site's pages follow those pages, as a document's do.
import type { Post, ProseNode } from '@parkota/api-contract';
import { dayOf } from '@parkota/api-contract/rules/days';
import { LINKED_PAGES, linkedPagesIn, type LinkedPages } from '@parkota/contract/release';
import type { Db } from '../../../platform/db/schema';
import { linkFollower, withLinkedPages } from '../../documents/follow-links';
import { findLinkedPages } from '../../documents/link-targets';
import { linksInMarkdown, rewriteMarkdown } from '../../documents/written-links';
import { readSettings } from '../../site/settings';
import type { Kind } from '../kind';

type Words = Pick<Post, 'content' | 'body'>;

/** For the column `links`. */
export async function pinPostLinks(db: Db, content: string, siteUrl?: string): Promise<string> {
  return JSON.stringify(await findLinkedPages(db, linksInMarkdown(content), siteUrl));
}

/** In the body, a link to a page that visitors cannot see is left as its words. */
export async function followPostLinks(db: Db, { content, body }: Words, linked: LinkedPages): Promise<Words> {
  if (!body) return { content, body };
  const hrefs = linksInMarkdown(content).filter((href) => href.startsWith('/') || Object.keys(linked).length);
  if (hrefs.length === 0) return { content, body };
  const follow = await linkFollower(db, hrefs, linked);
  const today = dayOf(new Date(), (await readSettings(db)).timeZone);

  function show(node: ProseNode): ProseNode[] {
    if (typeof node === 'string' || 'src' in node) return [node];
    const children = node.children.flatMap(show);
    if (!node.href) return [{ ...node, children }];
    const { href, id, page } = follow(node.href);
    const isShown = page?.status === 'published' && (page.record.endsOn || today) >= today;
    return id && !isShown ? children : [{ ...node, href, children }];
  }
  return { content: rewriteMarkdown(content, (href) => follow(href).href), body: body.flatMap(show) };
}

export const versionLinks: Kind['links'] = {
  pin: async (db, words, siteUrl) =>
    withLinkedPages(words, await findLinkedPages(db, linksInMarkdown(words.content ?? ''), siteUrl)),

  async follow(db, kept) {
    const { [LINKED_PAGES]: _, ...words } = kept;
    if (words.format !== 'markdown' || !words.content) return words;
    const follow = await linkFollower(db, linksInMarkdown(words.content), linkedPagesIn(kept));
    return { ...words, content: rewriteMarkdown(words.content, (href) => follow(href).href) };
  },
};
