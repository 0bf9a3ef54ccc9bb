import type { Results } from '@parkota/api-contract';

export type Days = Pick<Results, 'from' | 'to'>;

export const shareOf = (part: number, whole: number): string => `${Math.round((part / (whole || 1)) * 100)}%`;

/** To a tenth of a point, since most pages' rates lie between 1% and 5%. */
export const percentOf = (rate: number): number => Math.round(rate * 1000) / 10;

/** The inbox, showing the leads that enquired in these days and match. */
export function leadsLink(
  { from, to, isOwnOnly }: Days & Pick<Results, 'isOwnOnly'>,
  filters: Record<string, string> = {},
): string {
  return `/admin?${new URLSearchParams({ view: isOwnOnly ? 'mine' : 'all', ...filters, from, to })}`;
}
