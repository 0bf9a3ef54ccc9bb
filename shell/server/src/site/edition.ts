import type { SiteSnapshot } from '@parkota/api-contract';
import { placeDocuments, type SectionKind } from '@parkota/contract/documents';
import { menuKind, navigationOf } from '@parkota/contract/release';
import type { Boot } from '@parkota/contract/shell';
import type { OwnersRecord } from '../documents/bodies';
import { DocumentReader } from '../documents/document-reader';
import type { SiteDocument } from '../documents/document-routes';
import { ownersForms } from '../documents/owners-forms';
import { kindsOf } from '../documents/release-kinds';
import { PageCache } from '../pages/page-cache';
import type { SectionWorker } from '../render/section-worker';
import { createAddresses, type Addresses } from './addresses';
import { frameOf } from './frame';

export type { OwnedRoute } from '../documents/document-routes';

/** What an edition is made of. */
export interface Makings {
  snapshot: SiteSnapshot;
  records: OwnersRecord[];
  workers: SectionWorker[];
}

/**
 * The site at one moment: its content, its live releases, and the pages made of them. It never changes, and a
 * request is served from one edition throughout, so no page can mix versions or outlive its content.
 */
export interface Edition extends Makings, Addresses {
  kinds: SectionKind[];
  /** Hidden ones too. */
  placed: SiteDocument[];
  documents: DocumentReader;
  /** What every page tells the browser. */
  boot: Omit<Boot, 'target'>;
  cache: PageCache;
}

/** The pages that code may link to by their starting address, and that are no longer there. */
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

export function createEdition({ snapshot, records, workers }: Makings): Edition {
  const releases = workers.map(({ release }) => release);
  const kinds = releases.flatMap((release) =>
    kindsOf(release).map((kind) => ({ ...kind, section: release.name })),
  );
  const navigation = navigationOf(releases.map(({ manifest }) => manifest));
  const placed = placeDocuments([...kinds, menuKind(navigation)], records);
  const addresses = createAddresses(workers, placed, snapshot.redirects, snapshot.site.today);
  const documents = new DocumentReader(placed, addresses, snapshot.site);
  return {
    ...addresses,
    snapshot,
    records,
    workers,
    kinds,
    placed,
    documents,
    boot: {
      site: { ...snapshot.site, changedPaths: changedPaths(placed, addresses), ...ownersForms(documents) },
      sections: releases.map(({ name, version, manifest }) => ({
        name,
        version,
        files: manifest.files,
      })),
      frame: frameOf(documents, navigation, addresses, snapshot),
    },
    cache: new PageCache(),
  };
}

/** The same site with one section's release replaced or added. It shares no cached page with the live one. */
export function editionWith(edition: Edition, worker: SectionWorker): Edition {
  const others = edition.workers.filter(({ release }) => release.name !== worker.release.name);
  return createEdition({ ...edition, workers: [...others, worker] });
}
