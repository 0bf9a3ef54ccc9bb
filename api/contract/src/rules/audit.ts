// The audit log stores the names that programs use. These are the words that the owner reads and searches for.
import type { DeskSettings, SettingName } from '../index';

export const SETTING_LABELS: Record<SettingName, string> = {
  name: 'Site name',
  logo: 'Logo',
  logoStandsAlone: 'Logo without the name',
  colours: 'Colours',
  phones: 'Phone numbers',
  whatsapp: 'WhatsApp number',
  emergencyPhone: 'Emergency number',
  email: 'Email address',
  addresses: 'Addresses',
  hours: 'Opening hours',
  socialLinks: 'Social links',
  products: 'Products',
  communityLink: 'Community link',
  googleVerification: 'Search Console verification code',
  reviewLink: 'Link for reviews',
  timeZone: 'Time zone',
  figures: 'Figures',
};

/** An entry does not hold the new value, so the label of a switch must not read as if it were on. */
export const DESK_SETTING_LABELS: Record<keyof DeskSettings, string> = {
  hours: 'Desk hours',
  answerWithinMinutes: 'Minutes to answer a new lead',
  counsellorsSeeAll: 'Whether counsellors see every lead',
  counsellorsExport: 'Whether counsellors can export leads',
  counsellorsSeeAllResults: 'Whether counsellors see everyone’s results',
  editorsSeeResults: 'Whether editors can see Results',
};

/** By action: the labels of the settings that its detail lists. */
export const LISTED_SETTINGS: Record<string, Record<string, string>> = {
  'changed-settings': SETTING_LABELS,
  'confirmed-settings': SETTING_LABELS,
  'changed-desk': DESK_SETTING_LABELS,
};

/** Any other action reads well as it is: `erased-lead` is "Erased lead". */
export const ACTION_LABELS: Record<string, string> = {
  'changed-desk': 'Changed desk settings',
  'changed-assignment': 'Changed the rules for sharing leads',
  'changed-acknowledgement': 'Changed the automatic reply to enquiries',
  'changed-mail': 'Changed how mail is sent',
  'changed-billing': 'Changed billing details',
  'added-source': 'Added lead source',
  'changed-source': 'Changed lead source',
  'removed-source': 'Removed lead source',
  'published-hindi': 'Published Hindi',
  'hid-hindi': 'Hid Hindi',
  'imported-wordpress': 'Imported from WordPress',
  'dry-run': 'Checked a release without deploying it',
  previewed: 'Previewed a release',
  deployed: 'Deployed a release',
  staged: 'Began a trial of a release',
  'ended-trial': 'Ended a trial of a release',
  promoted: 'Promoted a release',
  'rolled-back': 'Rolled back a release',
  'waived-check': 'Let a refused release through',
  'turned-on-two-step-login': 'Turned on two-step login',
  'turned-off-two-step-login': 'Turned off two-step login',
};

export function describeAudit({ action, detail }: { action: string; detail: string }): {
  title: string;
  detail: string;
} {
  const labels = LISTED_SETTINGS[action];
  return {
    title: ACTION_LABELS[action] ?? action.charAt(0).toUpperCase() + action.slice(1).replaceAll('-', ' '),
    detail: labels ? detail.replace(/\w+/g, (name) => labels[name] ?? name) : detail,
  };
}
