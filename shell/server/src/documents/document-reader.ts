import type { PublicSite } from '@parkota/api-contract';
import { conform, translateData, type Data } from '@parkota/contract/documents';
import { linkedPagesIn } from '@parkota/contract/release';
import { LRUCache } from 'lru-cache';
import type { Addresses } from '../site/addresses';
import { dataOf, type SiteDocument } from './document-routes';
import { richTextReader } from './rich-text';
import { showFields } from './show-fields';

const EVERY_CARD = ['title', 'description'];

/** The public documents of one edition, as loaders are given them. */
export class DocumentReader {
  readonly #byId: Map<string, SiteDocument>;
  readonly #cards = new Map<string | undefined, Data[]>();
  /** A page is drawn again for each refused form, and may name one card many times. */
  readonly #shown = new LRUCache<string, Data>({ max: 20 });
  readonly #cardById = new Map<string, Data>();

  constructor(
    documents: SiteDocument[],
    private readonly addresses: Addresses,
    private readonly site: PublicSite,
    /** Given to the reader of Hindi pages. */
    private readonly inEnglish?: DocumentReader,
  ) {
    this.#byId = new Map(documents.filter(addresses.isPublic).map((one) => [one.id, one]));
  }

  /** In the owner's order. */
  get all(): SiteDocument[] {
    return [...this.#byId.values()];
  }

  find(id: string, language?: 'en'): Data | null {
    if (language && this.inEnglish) return this.inEnglish.find(id);
    const document = this.#byId.get(id);
    if (!document) return null;
    const shown = this.#shown.get(id) ?? this.#show(document, undefined, (other) => this.#card(other));
    this.#shown.set(id, shown);
    return shown;
  }

  /** Of one kind, or of the whole catalogue. */
  cards(kind?: string, language?: 'en'): Data[] {
    if (language && this.inEnglish) return this.inEnglish.cards(kind);
    const isWanted = (one: SiteDocument): unknown => (kind ? one.kind.name === kind : one.kind.catalogue);
    const cards = this.#cards.get(kind) ?? this.all.filter(isWanted).map((one) => this.#card(one));
    this.#cards.set(kind, cards);
    return cards;
  }

  /** A card that stands in another card is a plain one, so that two which refer to each other come to an end. */
  #card(document: SiteDocument, isPlain = false): Data {
    const { id, kind } = document;
    const known = isPlain ? undefined : this.#cardById.get(id);
    if (known) return known;
    const names = isPlain ? EVERY_CARD : [...EVERY_CARD, ...kind.card];
    const shown = this.#show(document, names, (other) => (isPlain ? null : this.#card(other, true)));
    const card = { title: kind.label, description: '', group: kind.catalogue, ...shown };
    if (!isPlain) this.#cardById.set(id, card);
    return card;
  }

  #show(
    document: SiteDocument,
    names: string[] | undefined,
    cardOf: (other: SiteDocument) => Data | null,
  ): Data {
    const { id, slug, path, claims, kind, translation } = document;
    const fields = Object.entries(kind.schema.properties ?? {}).filter(
      ([name]) => names?.includes(name) ?? true,
    );
    const schema = { ...kind.schema, properties: Object.fromEntries(fields) };
    const card = (otherId: string, kinds?: string[]): Data | null => {
      const other = this.#byId.get(otherId);
      return other && (kinds ? kinds.includes(other.kind.name) : other.kind.catalogue) ? cardOf(other) : null;
    };
    const { data: english } = conform(schema, dataOf(document), 'shape');
    const data = this.inEnglish
      ? translateData(schema, english, translation?.layer ?? { texts: [] })
      : english;
    const linked = { ...translation?.layer.links, ...linkedPagesIn(english) };
    const link = (href: string): string | null => this.addresses.link(href, linked);
    const shown = showFields(schema, data, { site: this.site, link, richText: richTextReader(link), card });
    return {
      ...shown,
      id,
      slug,
      path: (translation && path && this.addresses.link(path, { [path]: id })) || (path ?? ''),
      samples: claims.filter((name) => name in shown),
      ...(translation && { language: 'hi', englishTitle: english.title }),
    };
  }
}
