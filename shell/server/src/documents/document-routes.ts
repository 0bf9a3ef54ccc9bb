import { withPresentNames, type Data, type Layer, type PlacedDocument } from '@parkota/contract/documents';
import type { ManifestRoute } from '@parkota/contract/release';
import type { PageTarget } from '@parkota/contract/shell';
import type { SectionWorker } from '../render/section-worker';
import type { OwnersRecord } from './bodies';

/** A document's published Hindi. */
export interface Translation {
  revision: string;
  layer: Layer;
}

export interface SiteDocument extends PlacedDocument<OwnersRecord> {
  /** Only among the documents that Hindi pages read. */
  translation?: Translation;
}

/** A route of a live release, or a document's page in the same form. */
export interface OwnedRoute {
  worker: SectionWorker;
  route: ManifestRoute;
  document?: PageTarget['document'];
  language?: PageTarget['language'];
  /** It is drawn in Hindi: it is under `/hi`, or was written in Hindi at an address of its own. */
  isHindi?: boolean;
}

export function dataOf({ record, starting, kind }: SiteDocument): Data {
  return record?.data ? withPresentNames(kind.schema, record.data) : (starting?.data ?? {});
}

function kindRoutes(worker: SectionWorker, documents: SiteDocument[]): OwnedRoute[] {
  return documents.flatMap((document) => {
    const { id, kind, path, aliases } = document;
    const page = worker.release.manifest.kindPages.find(({ name }) => name === kind.name);
    if (!page || !path) return [];
    const indexed = (dataOf(document).isIndexed ?? kind.schema.properties?.isIndexed?.default) !== false;
    const route = {
      kind: 'page',
      path,
      aliases,
      query: page.query,
      files: page.files,
      indexed,
      hasSitemap: false,
    } as const;
    return { worker, route, document: { id, path, kind: kind.name, indexed } };
  });
}

/** Every address that a release answers: its own routes, then its documents' pages. */
export function routesOf(worker: SectionWorker, publicDocuments: SiteDocument[]): OwnedRoute[] {
  const { release } = worker;
  const documents = publicDocuments.filter(({ kind }) => kind.section === release.name);
  return [...release.manifest.routes.map((route) => ({ worker, route })), ...kindRoutes(worker, documents)];
}
