import type { Item, Thumbnailed } from '@parkota/api-contract';
import type { PageMeta, Site } from '@parkota/contract';
import { englishPathOf } from '@parkota/contract/language';
import { cutText, pathIn } from '@parkota/kit';
import { itemPath } from './item-path';

interface Written extends Item, Pick<Thumbnailed, 'socialImage'> {
  author: string;
  slug?: string;
  searchTitle?: string;
  searchDescription?: string;
}

/** The list that an item belongs to. */
interface Parent {
  name: string;
  path: string;
}

export function articleMeta(item: Written, words: string, parent: Parent, site: Site): PageMeta {
  const description = (item.searchDescription || cutText(words, 150, '')).replace(/\s+/g, ' ');
  // The list and the item each have Hindi or not, by themselves.
  const list = englishPathOf(parent.path) ?? parent.path;
  const canonical = itemPath(list, item);
  const article = {
    '@type': 'Article',
    headline: item.title,
    description,
    mainEntityOfPage: site.url + pathIn(item.language, canonical),
    datePublished: item.createdAt,
    dateModified: item.updatedAt,
    author: { '@type': 'Person', name: item.author },
    publisher: { '@type': 'Organization', name: site.name, url: `${site.url}/` },
    ...(item.socialImage && { image: site.url + item.socialImage }),
  };
  return {
    title: item.title,
    searchTitle: item.searchTitle,
    description,
    canonical,
    type: 'article',
    image: item.socialImage ?? undefined,
    feed: `${list}/feed.xml`,
    parents: [parent],
    jsonLd: item.sample ? [] : [article],
  };
}
