import type { Confirmation, LaunchChecklist, PublicSite } from '@parkota/api-contract';

/** Something that the site says in the owner's name, and that one tick confirms. */
export interface Claim {
  group: string;
  title: string;
  /** What it says. */
  fields: { label: string; words: string }[];
  /** Where it is changed or hidden. */
  path: string;
  confirms: Partial<Confirmation>;
}

const FIGURES = {
  students: 'Students trained',
  clients: 'Corporate clients',
  placement: 'Placement rate',
  labs: 'Lab access',
  rating: 'Rating',
};

function settingClaims({ figures, hours, sampleRows }: PublicSite): Claim[] {
  const labels: Record<string, string> = FIGURES;
  const sampled = {
    figures: Object.entries(figures).flatMap(([name, words]) =>
      sampleRows.includes(`figures.${name}`) ? { label: labels[name] ?? name, words } : [],
    ),
    hours: hours.flatMap(({ days, time }, at) =>
      sampleRows.includes(`hours.${at}`) ? { label: days, words: time } : [],
    ),
  };
  return (['figures', 'hours'] as const)
    .filter((name) => sampled[name].length > 0)
    .map((name) => ({
      group: 'Figures and hours',
      title: name === 'figures' ? 'Figures' : 'Opening hours',
      fields: sampled[name],
      path: `/admin/settings#${name}`,
      confirms: { settings: [name] },
    }));
}

export function claimsOf({ claims }: LaunchChecklist, site: PublicSite): Claim[] {
  const ofDocuments = claims
    .filter(({ isReadWhole }) => !isReadWhole)
    .map(({ id, title, group, fields }) => ({
      group,
      title,
      fields,
      path: `/admin/pages/${id}`,
      confirms: { documents: [id] },
    }));
  return [...settingClaims(site), ...ofDocuments];
}
