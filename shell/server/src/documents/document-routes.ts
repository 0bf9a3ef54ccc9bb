import type { Data, PlacedDocument } from '@parkota/contract/documents';
import type { ManifestRoute } from '@parkota/contract/release';
import type { PageTarget } from '@parkota/contract/shell';
import type { SectionWorker } from '../render/section-worker';
import type { OwnersRecord } from './bodies';
import { knowsDocuments } from './release-kinds';

export type SiteDocument = PlacedDocument<OwnersRecord>;

/** A route of a live release, or a document's page in the same form. */
export interface OwnedRoute {
  worker: SectionWorker;
  route: ManifestRoute;
  /** What a document adds to its page's target. */
  target?: Pick<PageTarget, 'route' | 'document'>;
}

export function dataOf({ record, starting }: SiteDocument): Data {
  return record?.data ?? starting?.data ?? {};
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
    return { worker, route, target: { route: path, document: { id, path, kind: kind.name, indexed } } };
  });
}

/** A release of contract 1 has its pages' words compiled in, but the owner's hidings and moves still hold. */
function compiledRoutes(
  worker: SectionWorker,
  documents: SiteDocument[],
  isPublic: (one: SiteDocument) => boolean,
): OwnedRoute[] {
  return worker.release.manifest.routes.flatMap((route) => {
    const document = documents.find(({ starting }) => starting?.path === route.path);
    if (route.kind !== 'page' || !document?.path) return { worker, route };
    if (!isPublic(document)) return [];
    const { path } = document;
    const target = { route: route.path, document: { id: document.id, path, indexed: route.indexed } };
    return { worker, route: { ...route, path }, target };
  });
}

/** Every address that a release answers: its own routes, then its documents' pages. */
export function routesOf(
  worker: SectionWorker,
  all: SiteDocument[],
  isPublic: (one: SiteDocument) => boolean,
): OwnedRoute[] {
  const { release } = worker;
  const documents = all.filter(({ kind }) => kind.section === release.name);
  if (!knowsDocuments(release)) return compiledRoutes(worker, documents, isPublic);
  return [
    ...release.manifest.routes.map((route) => ({ worker, route })),
    ...kindRoutes(worker, documents.filter(isPublic)),
  ];
}
