// A setting that is a list stays a sample for as long as one of its invented rows does.
import type { SettingName, SiteSettings } from '@parkota/api-contract';
import { firstSettings } from './samples/settings';

const SAMPLE_LISTS = ['phones', 'addresses', 'hours', 'socialLinks', 'products'] as const;
export type SampleList = (typeof SAMPLE_LISTS)[number];

/** What makes a row invented. A new label does not make an address real. */
function essenceOf(row: SiteSettings[SampleList][number]): string {
  if (typeof row === 'string') return row;
  if ('address' in row) return row.address;
  if ('days' in row) return row.days + row.time;
  return row.url ?? ('title' in row ? row.title + row.description : '');
}

export function isSampleRow(name: SampleList, row: SiteSettings[SampleList][number]): boolean {
  return firstSettings[name].some((first) => essenceOf(first) === essenceOf(row));
}

function sampleFigures({ figures }: SiteSettings): string[] {
  const first: Record<string, string> = firstSettings.figures;
  return Object.entries(figures).flatMap(([name, value]) =>
    value && value === first[name] ? `figures.${name}` : [],
  );
}

/** Such as `addresses.1` and `figures.placement`. A setting that the owner has confirmed has none. */
export function sampleRowsOf(settings: SiteSettings, confirmed: SettingName[]): string[] {
  const rows = SAMPLE_LISTS.flatMap((name) =>
    settings[name].flatMap((row, at) => (isSampleRow(name, row) ? `${name}.${at}` : [])),
  );
  return [...rows, ...sampleFigures(settings)].filter(
    (row) => !confirmed.some((name) => row.startsWith(`${name}.`)),
  );
}
