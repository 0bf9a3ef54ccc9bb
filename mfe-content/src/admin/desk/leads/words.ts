import type { Enquiry, InboxView, LeadStatus } from '@parkota/api-contract';
import { CATALOGUE_VIEW } from '@parkota/api-contract/rules/enquiry';
import { inWords } from '../../shared/ui/words';

/** `short` is for a phone, where they share one line. */
export const VIEWS: { name: InboxView; label: string; short?: string; empty: string }[] = [
  { name: 'new', label: 'New', empty: 'There is no new lead. New enquiries appear here by themselves.' },
  { name: 'waiting', label: 'Waiting', empty: 'Everyone who has written has had an answer.' },
  { name: 'due', label: 'Due today', short: 'Due', empty: 'No follow-up is due today.' },
  { name: 'quiet', label: 'Gone quiet', short: 'Quiet', empty: 'Every open lead is new or has a next step.' },
  { name: 'mine', label: 'Mine', empty: 'No lead is assigned to you.' },
  { name: 'all', label: 'All', empty: 'No one has sent an enquiry yet.' },
  { name: 'spam', label: 'Spam', empty: 'Nothing has been taken for spam.' },
];

export const STATUSES: LeadStatus[] = ['new', 'contacted', 'qualified', 'won', 'lost'];

export const CHANNEL_NAMES: Record<Enquiry['channel'], string> = {
  form: 'Form',
  'walk-in': 'Added by staff',
  import: 'Imported',
  meta: 'Meta lead ads',
  google: 'Google Ads lead form',
  indiamart: 'IndiaMART',
  justdial: 'Justdial',
  generic: 'Another sender',
  whatsapp: 'WhatsApp',
};

/** How an enquiry came in. */
export function wayOf({ channel, form }: Enquiry): string {
  if (form === CATALOGUE_VIEW) return `${CHANNEL_NAMES[channel]}, only a view`;
  return channel === 'form' ? `${inWords(form)} form` : CHANNEL_NAMES[channel];
}

export const formatPhone = (phone: string): string => phone.replace(/^\+91(\d{5})(\d{5})$/, '+91 $1 $2');

/** An address may hold a `?` or an `&`, which must not become a mail's headers. */
export const mailLink = (email: string): string => `mailto:${encodeURIComponent(email).replace('%40', '@')}`;

/** The one line by which a person is told from another of the same name. */
export function contactOf({ phone, email }: { phone: string | null; email: string | null }): string {
  return phone ? formatPhone(phone) : (email ?? 'No phone');
}
