import type { ListedDocument } from '../documents/read-documents';

/** An advertisement's page that is kept from search engines is kept from this search too. */
export function isSearched({ status, path, record, starting }: ListedDocument): boolean {
  const isKeptOut = !record.revision && starting?.data.isIndexed === false;
  return status === 'published' && path !== null && !isKeptOut;
}

export function lastDayOf({ record, starting }: ListedDocument): string | null {
  const day = record.revision ? record.endsOn : starting?.data.endsOn;
  return typeof day === 'string' && day ? day : null;
}
