// A setting that is a list stays a sample for as long as one of its invented rows does.
import type { SiteSettings } from '@parkota/api-contract';
import { firstSettings } from './samples/settings';

const SAMPLE_LISTS = ['phones', 'addresses', 'socialLinks', 'products'] as const;
export type SampleList = (typeof SAMPLE_LISTS)[number];

/** What makes a row invented. A new label does not make an address real. */
function essenceOf(row: SiteSettings[SampleList][number]): string {
  if (typeof row === 'string') return row;
  if ('address' in row) return row.address;
  return row.url ?? ('title' in row ? row.title + row.description : '');
}

export function isSampleRow(name: SampleList, row: SiteSettings[SampleList][number]): boolean {
  return firstSettings[name].some((first) => essenceOf(first) === essenceOf(row));
}

/** Such as `addresses.1`. */
export function sampleRowsOf(settings: SiteSettings): string[] {
  return SAMPLE_LISTS.flatMap((name) =>
    settings[name].flatMap((row, at) => (isSampleRow(name, row) ? `${name}.${at}` : [])),
  );
}
