import type { Documents, PageMeta } from '@parkota/contract';

export type Parents = NonNullable<PageMeta['parents']>;

/** The page of this kind, for breadcrumbs. None while the owner hides it. */
export async function parentsOf(documents: Documents, kind: string): Promise<Parents> {
  return (await documents.cards(kind)).map(({ title, path }) => ({ name: title, path }));
}
