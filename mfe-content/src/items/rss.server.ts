import { escapeMarkup } from '@parkota/api-contract/rules/escape-markup';
import type { Resource, Site } from '@parkota/contract';
import { Feed } from 'feed';
import { itemPath } from './item-path';

export const FEED_LENGTH = 30;

export interface Channel {
  title: string;
  description: string;
  /** The list's page. Its items are under it, and so is the feed. */
  path: string;
  entries: { id: number; slug?: string; title: string; author: string; summary: string; createdAt: string }[];
}

/** XML 1.0 has no way to write these, not even as references. Word leaves some in what is pasted from it. */
const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
const DUBLIN_CORE = { 'xmlns:dc': 'http://purl.org/dc/elements/1.1/' };

/** The XML writer takes `&amp;` for an ampersand that is escaped already. */
const text = (words: string): string => words.replace(NOT_XML, ' ').replaceAll('&', '&amp;');

/** Readers take a description for HTML. */
const html = (words: string): string => escapeMarkup(words.replace(NOT_XML, ' ')).replaceAll('\n', '<br>');

export function rssFeed(site: Pick<Site, 'name' | 'url'>, channel: Channel): Resource {
  const url = site.url + channel.path;
  const feed = new Feed({
    title: text(`${channel.title} | ${site.name}`),
    description: text(channel.description),
    link: url,
    feed: `${url}/feed.xml`,
    language: 'en-IN',
    generator: false,
    // Not the clock, so that every server makes the same feed.
    updated: new Date(channel.entries[0]?.createdAt ?? 0),
  });
  for (const { id, slug, title, author, summary, createdAt } of channel.entries) {
    feed.addItem({
      title,
      link: itemPath(url, { id, slug }),
      // By its id, so that a reader does not take a post with a new address for a new post.
      guid: `${url}/${id}`,
      date: new Date(createdAt),
      description: html(summary),
      extensions: [
        // In place of the library's CDATA, which a title can break out of.
        { name: 'title', objects: { _text: text(title) } },
        // RSS's own author must be an email address.
        { name: 'dc:creator', objects: { _attributes: DUBLIN_CORE, _text: text(author) } },
      ],
    });
  }
  return { type: 'application/rss+xml; charset=utf-8', body: feed.rss2() };
}
