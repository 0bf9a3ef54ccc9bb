// Documents as a page is given them: references are cards, links are current, and nothing hidden is left.
import type { PageMeta } from '../page';

/** An uploaded picture, as the kit's `Picture` takes it. */
export interface UploadedPicture {
  src: string;
  alt: string;
  width: number;
  height: number;
  sources: { src: string; width: number }[];
}

export interface UploadedFile {
  src: string;
  name: string;
}

/** Formatted text, as the kit's `RichText` takes it. */
export type RichNode =
  | string
  | { tag: string; id?: string; href?: string; start?: number; children: RichNode[] };

export interface DocumentFacts {
  /** Its kind and its slug, such as `service.breach`. It never changes. */
  id: string;
  /** What an enquiry about it records as its interest. */
  slug: string;
  /** Its page's address. Empty when its kind has no page. */
  path: string;
  /** The fields among its kind's `claims` that the owner has neither changed nor confirmed. */
  samples: string[];
  /** Set on a Hindi page, if this document has Hindi. */
  language?: 'hi';
  /** Set with `language`. For an enquiry's topic, and for whatever code compares. */
  englishTitle?: string;
}

/** What other pages know of a document. Its kind's `card` adds to it. */
export interface Card extends DocumentFacts {
  title: string;
  description: string;
}

export interface CatalogueCard extends Card {
  /** Its kind's `catalogue`, such as "Services". */
  group: string;
}

/** What a loader can read: published documents of any section, in the owner's order. */
export interface Documents {
  /** The document whose page this is. With `en`, its English on a Hindi page too: for what a form sends to the desk. */
  own<Shown>(language?: 'en'): Promise<Shown>;
  /** Null when it is hidden, or no live section has it. */
  find<Shown>(id: string): Promise<Shown | null>;
  /** With `en`, in English on a Hindi page too: for what code compares. */
  cards<KindCard extends Card = Card>(kind: string, language?: 'en'): Promise<KindCard[]>;
  catalogue(): Promise<CatalogueCard[]>;
}

/** The titles, description and share picture that the owner has given a page. */
export function metaOf(page: {
  title: string;
  searchTitle?: string;
  description: string;
  sharePicture: UploadedPicture | null;
}): PageMeta {
  const { title, searchTitle, description, sharePicture } = page;
  return { title, searchTitle, description, image: sharePicture?.src.replace(/[^/]*$/, 'share.jpg') };
}
