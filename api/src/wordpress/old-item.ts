import type { NewRedirect } from '@parkota/api-contract';
import type { PagePart } from './text/page-parts';

/** A post or a page of the old site, in this site's terms. */
export interface OldItem {
  /** The same in every export of that site. */
  key: string;
  type: 'post' | 'page';
  /** The kind of this site's page that does its job. */
  role?: 'home' | 'contact';
  title: string;
  author: string;
  slug: string;
  /** Its path on the old site. */
  oldLink?: string;
  /** The other addresses that led to it. */
  otherLinks: string[];
  /** The pages that showed one of its files each. */
  attachmentLinks: string[];
  /** The old site's lists that showed it, each with its address here. */
  oldLists: NewRedirect[];
  isPublic: boolean;
  publishAt?: string;
  tags: string[];
  searchTitle: string;
  searchDescription: string;
  parts: PagePart[];
  files: string[];
  /** The old site's paths that it links to. */
  links: string[];
  thumbnail?: { address: string; alt: string };
  /** Whatever is not as it was. */
  notes: string[];
}

export const markdownOf = ({ parts }: OldItem): string =>
  parts.filter((part) => typeof part === 'string').join('\n\n');
