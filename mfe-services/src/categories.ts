import type { Palette } from '@parkota/kit';

/** The hub's starting address. */
export const HUB_PATH = '/services';

export const PALETTES = {
  'assessment-services': 'sandstone',
  'digital-forensics': 'teal',
  'compliance-management': 'marigold',
  'managed-security': 'teal',
  'incident-response': 'sandstone',
  'simulations-and-drills': 'marigold',
} satisfies Record<string, Palette>;

export type CategoryId = keyof typeof PALETTES;

/** As the editor names them. What visitors read is among the words that the service pages share. */
export const CATEGORY_LABELS: Record<CategoryId, string> = {
  'assessment-services': 'Assessment Services',
  'digital-forensics': 'Digital Forensics',
  'compliance-management': 'Compliance Management',
  'managed-security': 'Managed Security',
  'incident-response': 'Incident Response',
  'simulations-and-drills': 'Simulations and Drills',
};
