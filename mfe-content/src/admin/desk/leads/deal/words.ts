import type { LeadEvent } from '@parkota/api-contract';

const DEEDS = new Map([
  ['tags-added', 'Tagged'],
  ['tags-removed', 'Took tags off'],
  ['person-added', 'Added a contact'],
  ['person-changed', 'Corrected a contact'],
  ['person-removed', 'Removed a contact'],
  ['file-added', 'Attached a file'],
  ['file-removed', 'Removed a file'],
]);

export function wordsOfDeal({ value, note }: LeadEvent): string {
  return DEEDS.get(value ?? '') ?? `${note ? 'Set' : 'Cleared'} the ${value?.replace('-', ' ')}`;
}

/** The list of all leads, narrowed by these filters alone. */
export const linkToAll = (filters: Record<string, string>): string =>
  `/admin?${new URLSearchParams({ view: 'all', ...filters })}`;
