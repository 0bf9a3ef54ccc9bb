// How a release's starting documents and the owner's changes make one set. The API and the shell both use this, so a
// shell can lay the owner's changes over any release: a previewed one, or one that is being checked.
import { partNamed } from './former-names';
import type { DocumentStatus, Kind, StartingDocument } from './kind';

/** What the owner has done to a document. Whatever is null follows its release. */
export interface DocumentRecord {
  id: string;
  status: DocumentStatus | null;
  path: string | null;
  formerPaths: string[];
  position: number | null;
  claims: string[] | null;
  /** A digest of the owner's data. */
  revision: string | null;
  /** The title in that data. Shells are not told it. */
  title?: string;
}

export interface SectionKind extends Kind {
  section: string;
}

export interface PlacedDocument<Stored extends DocumentRecord = DocumentRecord> {
  id: string;
  slug: string;
  kind: SectionKind;
  /** Absent from one that the owner made. */
  starting?: StartingDocument;
  record?: Stored;
  status: DocumentStatus;
  path: string | null;
  aliases: string[];
  /** These redirect to `path`, unless something else has taken them since. */
  formerPaths: string[];
  claims: string[];
}

export const documentId = (kind: string, slug: string): string => `${kind}.${slug}`;

function place<Stored extends DocumentRecord>(
  kind: SectionKind,
  id: string,
  starting?: StartingDocument,
  record?: Stored,
): PlacedDocument<Stored> {
  const path = kind.hasPage ? (record?.path ?? starting?.path ?? null) : null;
  const hadPaths = [starting?.path ?? [], record?.formerPaths ?? []].flat();
  return {
    id,
    slug: id.slice(kind.name.length + 1),
    kind,
    starting,
    record,
    status: record?.status ?? starting?.status ?? 'published',
    path,
    aliases: starting?.aliases?.filter((alias) => alias.toLowerCase() !== path?.toLowerCase()) ?? [],
    formerPaths: hadPaths.filter((former) => former.toLowerCase() !== path?.toLowerCase()),
    claims:
      record?.claims?.map((name) => partNamed(kind.schema, name)?.[0] ?? name) ??
      starting?.claims ??
      kind.claims,
  };
}

/** Kind by kind, in the owner's order. `records` come oldest first; one whose kind is not live is left out. */
export function placeDocuments<Stored extends DocumentRecord>(
  kinds: SectionKind[],
  records: Stored[],
): PlacedDocument<Stored>[] {
  const recordOf = new Map(records.map((record) => [record.id, record]));
  const rank = ({ record }: PlacedDocument): number => record?.position ?? Number.MAX_SAFE_INTEGER;

  return kinds.flatMap((kind) => {
    const startingOf = new Map(kind.documents.map((one) => [documentId(kind.name, one.slug), one]));
    const owned = records.filter(({ id, revision }) => revision && id.startsWith(documentId(kind.name, '')));
    const placed = [...new Set([...startingOf.keys(), ...owned.map(({ id }) => id)])].map((id) =>
      place(kind, id, startingOf.get(id), recordOf.get(id)),
    );
    placed.sort((a, b) => rank(a) - rank(b));
    return placed;
  });
}

/** The addresses that show a document's page while it is published, and that it keeps while it is not. */
export function addressesOf({ path, aliases }: PlacedDocument): string[] {
  return path ? [path, ...aliases] : [];
}
