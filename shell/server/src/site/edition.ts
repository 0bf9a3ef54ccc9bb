import { partsOf, wholeAddress, type Address } from '@parkota/api-contract/rules/addresses';
import type { PublicLists, RunningTrial, SiteSnapshot } from '@parkota/api-contract';
import { hasWords, placeDocuments, withRenames, type SectionKind } from '@parkota/contract/documents';
import { menuKind, navigationOf } from '@parkota/contract/release';
import type { Boot } from '@parkota/contract/shell';
import type { Bodies } from '../documents/bodies';
import { DocumentReader } from '../documents/document-reader';
import type { SiteDocument } from '../documents/document-routes';
import { ownersForms } from '../documents/owners-forms';
import { kindsOf } from '../documents/release-kinds';
import { PageCache } from '../pages/page-cache';
import type { SectionWorker } from '../render/section-worker';
import { createAddresses, type Addresses } from './addresses';
import { frameOf } from './frame';
import { withHindi, type BilingualAddresses } from './hindi-addresses';
import { withHindiCourses } from './hindi-lists';

export type { OwnedRoute } from '../documents/document-routes';

/** What an edition is made of. */
export interface Makings extends Bodies {
  snapshot: SiteSnapshot;
  workers: SectionWorker[];
}

/** What pages of one language are made from. */
export interface Content {
  documents: DocumentReader;
  lists: PublicLists;
  /** What every page tells the browser. */
  boot: Omit<Boot, 'target'>;
}

/**
 * The site at one moment: its content, its live releases, and the pages made of them. It never changes, and a
 * request is served from one edition throughout, so no page can mix versions or outlive its content.
 */
export interface Edition extends Makings, BilingualAddresses, Content {
  kinds: SectionKind[];
  /** Hidden ones too. */
  placed: SiteDocument[];
  /** Made when a Hindi page first needs it. */
  hindi(this: void): Content;
  cache: PageCache;
  /** The same site with the staged release, for its share of the visitors. */
  trial?: RunningTrial & { worker: SectionWorker; edition: Edition };
}

/** The pages that code may link to by their starting address, and that are no longer there or are wanted in Hindi. */
function changedPaths(
  documents: SiteDocument[],
  { link }: Addresses,
): Record<string, string | null> | undefined {
  const changed = documents
    .flatMap(({ starting }) =>
      starting?.path && !starting.status ? [[starting.path, link(starting.path)]] : [],
    )
    .concat([['/search', link('/search')]])
    .filter(([path, present]) => path !== present);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** Pages get each address whole, and the city of the first. */
function shownAddresses(typed: Address[], english: Address[]): { addresses: Address[]; city?: string } {
  const addresses = typed.map((row, at) => ({ ...row, address: wholeAddress(row, english[at]) }));
  return { addresses, city: addresses[0] && partsOf(addresses[0]).city };
}

export function createEdition({ snapshot, records, translations, workers }: Makings): Edition {
  const releases = workers.map(({ release }) => release);
  const kinds = releases.flatMap((release) =>
    withRenames(kindsOf(release), snapshot.renames).map((kind) => ({ ...kind, section: release.name })),
  );
  const navigation = navigationOf(releases.map(({ manifest }) => manifest));
  const placed = placeDocuments([...kinds, menuKind(navigation)], records);
  // After a rollback, a release may no longer have the fields that were translated.
  const translated = placed.map((one) =>
    translations.has(one.id) && hasWords(one.kind.schema)
      ? { ...one, translation: translations.get(one.id) }
      : one,
  );
  const addresses = withHindi(
    createAddresses(workers, placed, snapshot.redirects, snapshot.site.today),
    translated,
    snapshot.hindi?.itemPaths ?? [],
  );
  const sections = releases.map(({ name, version, manifest }) => ({ name, version, files: manifest.files }));

  function contentIn(language?: 'hi'): Content {
    const linking = language ? { ...addresses, link: addresses.hindiLink } : addresses;
    const settings = language ? { ...snapshot.site, ...snapshot.hindi?.settings, language } : snapshot.site;
    const site = { ...settings, ...shownAddresses(settings.addresses, snapshot.site.addresses) };
    const documents = new DocumentReader(
      language ? translated : placed,
      linking,
      site,
      language && english.documents,
    );
    return {
      documents,
      lists: language
        ? withHindiCourses((snapshot.hindi ?? snapshot).lists, english.documents, documents)
        : snapshot.lists,
      boot: {
        site: { ...site, changedPaths: changedPaths(placed, linking), ...ownersForms(documents, language) },
        sections,
        frame: frameOf(documents, navigation, linking, snapshot),
      },
    };
  }

  const english = contentIn();
  let hindi: Content | undefined;
  return {
    ...addresses,
    ...english,
    snapshot,
    records,
    translations,
    workers,
    kinds,
    placed,
    hindi: () => (hindi ??= contentIn('hi')),
    cache: new PageCache(),
  };
}

/** The same site with one section's release replaced or added. It shares no cached page with the live one. */
export function editionWith(edition: Edition, worker: SectionWorker): Edition {
  // In its place, since the menu's order may follow that of the sections.
  const workers = edition.workers.map((one) => (one.release.name === worker.release.name ? worker : one));
  return createEdition({ ...edition, workers: workers.includes(worker) ? workers : [...workers, worker] });
}

/** The live releases' workers, and a staged one's. */
export function servingWorkers({ workers, trial }: Edition): SectionWorker[] {
  return trial ? [...workers, trial.worker] : workers;
}
