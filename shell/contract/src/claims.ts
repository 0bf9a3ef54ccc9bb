// Who may have which address, and whether a release fits the site. The shell applies these rules in its check, and
// the API again as it commits.
import { unescape } from 'node:querystring';
import { conform } from './documents/conform';
import type { Data } from './documents/field-schema';
import type { Kind } from './documents/kind';
import { addressesOf, placeDocuments } from './documents/place';
import type { DocumentRecord, PlacedDocument, SectionKind } from './documents/place';
import { nameClashes, renamesOf, withRenames, type FieldRename } from './documents/renames';
import type { Manifest } from './manifest';
import { patternsOf } from './paths';
import { isReserved } from './reserved';

const ANY = ':';

function shapeOf(pattern: string): string[] {
  const segments = pattern.toLowerCase().split('/').filter(Boolean);
  return segments.map((segment) => (segment.startsWith(':') ? ANY : segment));
}

function compare(first: string[], second: string[], agree: (a: string, b?: string) => boolean): boolean {
  return first.length === second.length && first.every((segment, index) => agree(segment, second[index]));
}

/** Whether every address of `inner` is also one of `outer`. */
export function covers(outer: string, inner: string): boolean {
  return compare(shapeOf(outer), shapeOf(inner), (a, b) => a === ANY || a === b);
}

/** The same for every spelling of one address: any letter case, escaped or not, with or without a last slash. */
export function addressKey(path: string): string {
  return `/${shapeOf(unescape(path)).join('/')}`;
}

/** A post's, a bulletin's or an event's. A redirect may lead from one, and is followed while nothing is published there. */
export function isItemAddress(path: string): boolean {
  return /^\/(blog|bulletin|events)\/[^/]+$/i.test(path);
}

/** WordPress's `/?p=12`: the one kind of old address that its query decides. */
export function shortLinkOf(url: string): string | undefined {
  return /^\/\?(p|page_id)=\d+(?=[&#]|$)/.exec(url)?.[0];
}

export const givesWay = (route: Manifest['routes'][number]): boolean =>
  route.kind === 'page' && route.givesWay === true;

/** What holds addresses on a site. */
export interface Holders {
  manifests: Pick<Manifest, 'section' | 'routes'>[];
  documents: PlacedDocument[];
  redirects: { from: string }[];
}

function nameOf({ id, record, starting }: PlacedDocument): string {
  const title = record?.title || starting?.data.title;
  return typeof title === 'string' ? title : id;
}

export class AddressBook {
  readonly #fixed = new Map<string, string>();
  readonly #patterns: [shape: string[], holder: string][] = [];

  constructor({ manifests, documents, redirects }: Holders) {
    for (const { from } of redirects) this.add(from, 'a redirect leads from');
    for (const document of documents) this.addDocument(document);
    for (const manifest of manifests) this.addRoutes(manifest);
  }

  /** `holder` begins a phrase that the address ends. */
  add(pattern: string, holder: string): void {
    if (pattern.includes('/:')) this.#patterns.push([shapeOf(pattern), `${holder} ${pattern}`]);
    else this.#fixed.set(addressKey(pattern), `${holder} ${pattern}`);
  }

  addDocument(document: PlacedDocument): void {
    for (const path of addressesOf(document)) this.add(path, `the page "${nameOf(document)}" has`);
  }

  addRoutes({ section, routes }: Holders['manifests'][number]): void {
    for (const path of routes.flatMap(patternsOf)) this.add(path, `the section "${section}" has`);
  }

  /** Why an address, or some address of a pattern, cannot be had. */
  faultOf(pattern: string): string | undefined {
    if (isReserved(pattern)) return `${pattern} claims an address that the shell or the API answers.`;
    const wanted = shapeOf(pattern);
    const overlaps = (shape: string[]): boolean =>
      compare(wanted, shape, (a, b) => a === ANY || b === ANY || a === b);
    const fixed = wanted.includes(ANY)
      ? [...this.#fixed].find(([path]) => overlaps(shapeOf(path)))?.[1]
      : this.#fixed.get(addressKey(pattern));
    const holder = fixed ?? this.#patterns.find(([shape]) => overlaps(shape))?.[1];
    return holder && `${pattern} is taken: ${holder}.`;
  }
}

/** The site that a release would join. Whatever its own section has there now is ignored. */
export interface LiveState extends Omit<Holders, 'documents'> {
  kinds: SectionKind[];
  /** With `data` where the release must be able to read it. */
  records: (DocumentRecord & { data?: Data | null })[];
  renames: FieldRename[];
}

/** The live release is asked too, since a rollback must be able to tell its fields apart. */
function renameFaults(kinds: Kind[], liveKinds: Kind[], known: FieldRename[]): string[] {
  const before = nameClashes(liveKinds, known);
  const after = nameClashes([...kinds, ...liveKinds], [...known, ...renamesOf(kinds)]);
  return [...new Set(after)].filter((clash) => !before.includes(clash));
}

/** A sentence for each address or kind of a release that is taken, and each of the owner's fields that it cannot read. */
export function fitFaults(
  { manifest, kinds }: { manifest: Manifest; kinds: Kind[] },
  live: LiveState,
): string[] {
  const { section } = manifest;
  const otherKinds = live.kinds.filter((kind) => kind.section !== section);
  const claimsOf = (one: Holders['manifests'][number]): typeof one => ({
    ...one,
    routes: one.routes.filter((route) => !givesWay(route)),
  });
  const book = new AddressBook({
    manifests: live.manifests.filter((other) => other.section !== section).map(claimsOf),
    documents: placeDocuments(otherKinds, live.records),
    redirects: live.redirects.filter(({ from }) => !isItemAddress(from) && !from.endsWith('/*')),
  });

  const faults = claimsOf(manifest)
    .routes.flatMap(patternsOf)
    .flatMap((path) => book.faultOf(path) ?? []);
  book.addRoutes(manifest);
  for (const { name, section: owner } of otherKinds) {
    if (kinds.some((kind) => kind.name === name))
      faults.push(`The kind "${name}" is taken: the section "${owner}" has it.`);
  }

  const replaced = live.kinds.filter((kind) => kind.section === section);
  faults.push(...renameFaults(kinds, replaced, live.renames));

  const ownKinds = withRenames(kinds, live.renames).map((kind) => ({ ...kind, section }));
  for (const document of placeDocuments(ownKinds, live.records)) {
    faults.push(...addressesOf(document).flatMap((path) => book.faultOf(path) ?? []));
    book.addDocument(document);
    const { id, kind, record } = document;
    const unread = record?.data ? conform(kind.schema, record.data, 'shape').faults : {};
    for (const [field, fault] of Object.entries(unread))
      faults.push(`It cannot read the owner's document "${id}", at ${field}: ${fault}.`);
  }
  return faults;
}
