import { unescape } from 'node:querystring';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { ITEM_LIMITS, POST_LIMITS } from '@parkota/api-contract/rules/publishing';
import { MAX_ALT_LENGTH } from '@parkota/api-contract/rules/uploads';
import { momentOf } from '@parkota/api-contract/rules/wall-time';
import { invalid } from '../platform/http/errors';
import type { OldItem } from './old-item';
import { listsOf, otherLinksOf } from './old-links';
import { MOST_IN_PAGE } from './page-blocks';
import type { Entry, Export } from './read-export';
import { siteOf, toAddress } from './text/addresses';
import { convert } from './text/convert';
import { listed, quoted, type Notes } from './text/notes';
import { toPlainText } from './text/plain-text';
import type { Upload } from './text/shortcodes';
import { writeMarkdown } from './text/write-markdown';

/** What items draw on that is kept elsewhere in the export. */
export interface OldSite extends Export {
  /** The attachments, by their ids. */
  uploads: Map<string, Upload>;
  /** The ids of each item's attached pictures, by its own. */
  attached: Map<string, { id: string; order: number }[]>;
  /** The paths of the pages that WordPress made for each item's attachments, by its id. */
  attachmentPages: Map<string, string[]>;
  reusableBlocks: Map<string, string>;
}

const SOME_SITE = 'https://old-site.invalid';
const ROLES = {
  home: /^(home|home-?page|front-?page)$/,
  contact: /^(contact(-?(us|me))?|get-in-touch|reach-us)$/,
};

export const homeOf = ({ siteUrl }: Export): URL => toAddress(siteUrl, SOME_SITE) ?? new URL(SOME_SITE);

/** Cut on a whole character, to a limit that counts each of its marks. */
export function within(text: string, limit: number): string {
  let cut = cutText(text, limit, '');
  for (let length = limit - 1; cut.length > limit; length--) cut = cutText(cut, length, '');
  return cut;
}

function fitted(name: string, text: string, limit: number, notes: Notes): string {
  const kept = within(text, limit);
  if (kept !== text)
    notes.add(`${name} is cut to ${limit} characters, and loses ${quoted(text.slice(kept.length))}.`);
  return kept;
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

function tagsOf(
  { terms: all }: Entry,
  most: number,
  notes: Notes,
): (Entry['terms'][number] & { tag: string })[] {
  const named = all
    .map((term) => ({ ...term, name: toPlainText(term.name) }))
    .filter(({ name, domain }) => name && domain !== 'post_format' && !/^uncategori[sz]ed$/i.test(name));
  const terms = named
    .filter(({ domain }) => /^(category|post_tag|tag)$/.test(domain))
    .map((term) => ({ ...term, tag: within(term.name.replaceAll(',', ''), POST_LIMITS.tag).trim() }));
  const room = new Set([...new Set(terms.map(({ tag }) => tag))].slice(0, most));
  const kept = terms.filter(({ tag }) => room.has(tag));
  for (const { name, tag } of kept)
    if (name !== tag) notes.add(`The tag ${quoted(name)} is now ${quoted(tag)}.`);
  const keptNames = new Set(kept.map(({ name }) => name));
  const lost = named.map(({ name }) => name).filter((name) => !keptNames.has(name));
  if (lost.length > 0) notes.add(`These tags or other labels are left out: ${listed(lost)}.`);
  return kept;
}

function descriptionOf(field: (name: string) => string, notes: Notes): string {
  // One with %placeholders% is a plugin's pattern, not a description.
  const [description = '', ...others] = ['_yoast_wpseo_metadesc', 'rank_math_description', 'excerpt:encoded']
    .map((name) => toPlainText(field(name)))
    .filter((text) => text && !/%\w+%/.test(text));
  const unused = others.filter((text) => text !== description);
  if (unused.length > 0)
    notes.add(`It keeps its search description, and not its excerpt: ${listed(unused)}.`);
  return fitted('Its search description', description, POST_LIMITS.description, notes);
}

/** The plugins write a pattern, such as `Learn %%title%% %%sep%% %%sitename%%`. The site's name is added anyway. */
function searchTitleOf(field: (name: string) => string, title: string, notes: Notes): string {
  const pattern = toPlainText(field('_yoast_wpseo_title') || field('rank_math_title'));
  const filled = pattern
    .replace(/(\s*(%%?(sep|sitename|page)%%?|[|–-]))+\s*$/, '')
    .replace(/%%?sep%%?/g, '-')
    .replace(/%%?title%%?/g, () => title);
  if (!/%[a-z_]+%/.test(filled))
    return filled === title ? '' : fitted('Its search title', filled, ITEM_LIMITS.title, notes);
  notes.add(`Its title for search engines is left out: ${quoted(pattern)}.`);
  return '';
}

function noteSettings(field: (name: string) => string, notes: Notes): void {
  if (field('wp:post_password'))
    notes.add('It had a password, so it is a draft. Publishing shows it to everyone.');
  if (field('wp:status') === 'private') notes.add('It was private, so it is a draft.');
  if (field('wp:is_sticky') === '1') notes.add('It no longer sticks to the top of the blog.');
  if (field('content:encoded').includes('<!--nextpage-->')) notes.add('Its pages are joined into one.');
  if (field('_yoast_wpseo_meta-robots-noindex') === '1' || field('rank_math_robots').includes('"noindex"'))
    notes.add('It was kept out of search engines, and is not any more.');
  if (field('_elementor_edit_mode'))
    notes.add(
      'It was built with Elementor. Only the plain copy that WordPress keeps is imported, so compare the two.',
    );
}

function roleOf(slug: string, link: URL, home: URL, isTopLevel: boolean): OldItem['role'] {
  const isFront = !link.search && link.pathname.replace(/\/$/, '') === home.pathname.replace(/\/$/, '');
  if (isFront || (isTopLevel && ROLES.home.test(slug))) return 'home';
  return ROLES.contact.test(slug) ? 'contact' : undefined;
}

export function toItem(entry: Entry, site: OldSite, timeZone: string): OldItem {
  const field = (name: string): string => entry.fields.get(name) ?? '';
  const notes: Notes = new Set();
  const [id, home] = [field('wp:post_id'), homeOf(site)];
  const type = field('wp:post_type') === 'page' ? 'page' : 'post';
  const given = toAddress(field('link'), home);
  const link = given?.protocol.startsWith('http') ? given : undefined;
  const isPublic = ['publish', 'future'].includes(field('wp:status')) && !field('wp:post_password');
  const title = fitted('Its title', toPlainText(field('title')), ITEM_LIMITS.title, notes) || 'Untitled';
  const slug = unescape(field('wp:post_name')).replace(/\.html?$/, '');
  const searchTitle = searchTitleOf(field, title, notes);
  const searchDescription = descriptionOf(field, notes);
  const terms = tagsOf(entry, type === 'post' ? POST_LIMITS.importedTags : 0, notes);
  noteSettings(field, notes);

  const { parts, files, links } = convert(field('content:encoded'), type, link ?? home, {
    notes,
    reusableBlocks: site.reusableBlocks,
    footnotes: field('footnotes'),
    galleryOf(ids, postId = id) {
      const attached = site.attached.get(postId)?.toSorted((a, b) => a.order - b.order) ?? [];
      return (ids.length > 0 ? ids : attached.map((upload) => upload.id)).map((one) => site.uploads.get(one));
    },
  });
  const cover = site.uploads.get(field('_thumbnail_id'));
  if (!cover && Number(field('_thumbnail_id')) > 0)
    notes.add('The export lacks its featured picture. Export “All content” to get it.');
  if (cover && type === 'page') notes.add('Its featured picture now shows only when the page is shared.');
  if (parts.filter((part) => typeof part === 'object').length > MOST_IN_PAGE.pictures)
    notes.add(`Its pictures after the first ${MOST_IN_PAGE.pictures} are links.`);
  // Refused here, its files never enter the library.
  if (type === 'post' && typeof parts[0] === 'string' && parts[0].length > ITEM_LIMITS.content)
    throw invalid({
      content: `A post may have at most ${ITEM_LIMITS.content.toLocaleString('en')} characters.`,
    });
  if (type === 'post' && !parts[0]) {
    if (!cover) throw invalid({ content: ['It has no text and no picture.', ...notes].join(' ') });
    const value = toPlainText(cover.caption) || searchDescription || title;
    parts[0] = writeMarkdown([{ type: 'paragraph', children: [{ type: 'text', value }] }]);
    notes.add(`It had only a picture. A post needs a text, so it now says ${quoted(value)}.`);
  }

  const author = toPlainText(site.authors.get(field('dc:creator')) || field('dc:creator').replace(/@.*/, ''));
  return {
    key: `${siteOf(home)}${home.pathname} ${id || field('link') || field('title')}`.slice(0, 500),
    type,
    role:
      type === 'page' && isPublic && link
        ? roleOf(slug, link, home, !Number(field('wp:post_parent')))
        : undefined,
    title,
    author: fitted('Its author’s name', author, ITEM_LIMITS.author, notes),
    slug,
    // A draft has no link of its own yet, only one by its id.
    oldLink: link && (isPublic || !link.search) ? link.pathname + link.search : undefined,
    otherLinks: isPublic ? otherLinksOf(entry, link) : [],
    attachmentLinks: (isPublic && site.attachmentPages.get(id)) || [],
    oldLists:
      isPublic && type === 'post'
        ? listsOf(terms, link ?? home, home.pathname.replace(/\/?$/, '/'), site)
        : [],
    isPublic,
    publishAt: dateOf(entry, timeZone),
    tags: [...new Set(terms.map(({ tag }) => tag))],
    searchTitle,
    searchDescription,
    parts,
    files,
    links,
    thumbnail: cover && {
      address: cover.address,
      alt: fitted('Its picture’s alt text', cover.alt, MAX_ALT_LENGTH, notes),
    },
    notes: [...notes],
  };
}
