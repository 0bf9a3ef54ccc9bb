import type { FieldSchema } from './field-schema';
import type { Fields, Shown, Stored } from './field-types';
import { date, flag, group, link, longText, picture, text } from './fields';
import type { Card, DocumentFacts } from './shown';
import type { Translated } from './translation-tree';

export type DocumentStatus = 'published' | 'draft' | 'hidden';

/** A document that a site begins with. It follows its release until the owner edits it. */
export interface StartingDocument<Data = Record<string, unknown>, Words = Record<string, unknown>> {
  /** Never change it: the owner's edits and leads' interests go by it. */
  slug: string;
  path?: string;
  /** Other paths that show its page. */
  aliases?: string[];
  status?: DocumentStatus;
  /** The owner can neither hide nor move it, as with the home page. */
  isFixed?: boolean;
  /** In place of its kind's. */
  shownAt?: string;
  /** In place of its kind's. */
  claims?: string[];
  data: Data;
  /** What its page said before it was a document. A site that showed it keeps this until the owner resets it. */
  earlier?: Data;
  /** Its words in Hindi, as a draft for the owner to publish. Rows and lines stand in the order of `data`. */
  hi?: Words;
}

export interface Template<Data = Record<string, unknown>> {
  name: string;
  label: string;
  data: Data;
}

interface KindOptions<Data, Words = Data> {
  /** Of one document, such as "Service". */
  label: string;
  /** Of them all. A kind that has this lets the owner add more. */
  plural?: string;
  /** Puts its documents into the catalogue of courses and services, under this heading. */
  catalogue?: string;
  /** What the company must sell for these pages to be true, such as "Courses". A catalogue's kind has its heading. */
  offering?: string;
  /** Its claims bind the owner, as a policy does. They are shown whole, and confirmed one document at a time. */
  isReadWhole?: boolean;
  /** For a kind without a page: an address that shows its words. */
  shownAt?: string;
  /** Its documents say what the lead forms ask. The kit's `defineForms` makes such a kind. */
  role?: 'form' | 'notice';
  /** The admin then says that a model wrote its documents' `hi`. */
  isModelTranslated?: boolean;
  documents: StartingDocument<Data, Words>[];
  /** What a new document may begin as. The first is the usual one. */
  templates?: Template<Data>[];
}

/** A kind as JSON. */
export interface KindShape extends KindOptions<Record<string, unknown>> {
  schema: FieldSchema;
  card: string[];
  claims: string[];
}

/** A kind in a release's `kinds.json`. */
export interface Kind extends KindShape {
  name: string;
  hasPage: boolean;
}

interface Definition<F extends Fields> extends KindOptions<
  Stored<NoInfer<F>>,
  Translated<Stored<NoInfer<F>>> & Record<string, unknown>
> {
  /** Every text can have Hindi, but for those with a `format` or with `translated: false`. */
  translated?: boolean;
  /** `title` names a document in the admin. Without one, the kind's label does. */
  fields: F;
  /** Those of `fields` that other pages are given, besides the title and the description. */
  card?: Partial<NoInfer<F>>;
  /** The fields that promise something in the owner's name. "Before you launch" lists them until they are the owner's. */
  claims?: (keyof NoInfer<F> & string)[];
}

export function defineKind<F extends Fields>({
  fields,
  card = {},
  claims = [],
  translated,
  ...options
}: Definition<F>): KindShape {
  return {
    ...options,
    schema: group(options.label, fields, { translated }),
    card: Object.keys(card),
    claims,
  };
}

/** What `documents.own()` and `documents.find()` give for a kind with these fields. */
export type DocumentOf<F extends Fields> = DocumentFacts & Shown<F>;
export type CardOf<F extends Fields> = Card & Shown<F>;

/** Every kind with a page has these. `metaOf` turns them into the page's meta. */
export const pageFields = {
  title: text('Title', { max: 200 }),
  searchTitle: text('Search title', {
    optional: true,
    max: 200,
    copied: false,
    hint: 'For search results, which show about 60 characters. Left empty, it is made from the title.',
  }),
  description: longText('Description', {
    hint: 'For search results, which show about 160 characters.',
    max: 500,
  }),
  sharePicture: picture('Share picture', {
    hint: 'Shown when the page is shared. Without one, its title is drawn.',
  }),
};

/** The shell obeys these in any kind that has them. */
export const campaignFields = {
  isIndexed: flag('Show in search engines', { default: true }),
  endsOn: date('Last day', { optional: true, hint: 'After this day, visitors are sent on.' }),
  endsAt: link('Then send visitors to', { optional: true, hint: 'The home page, if left empty.' }),
};
