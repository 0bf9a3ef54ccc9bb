import type { DocumentItem } from '@parkota/api-contract';
import { Actions, Button, Dialog, Notice, SelectField, Stack, TextField, useSite } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { QrCode } from './qr-code';

const PLACES = [
  { label: 'Instagram', source: 'instagram', medium: 'social' },
  { label: 'Facebook', source: 'facebook', medium: 'social' },
  { label: 'Google Ads', source: 'google-ads', medium: 'cpc' },
  { label: 'WhatsApp', source: 'whatsapp', medium: 'message' },
  { label: 'YouTube', source: 'youtube', medium: 'video' },
  { label: 'LinkedIn', source: 'linkedin', medium: 'social' },
  { label: 'A poster or a leaflet', source: 'poster', medium: 'print' },
  { label: 'Somewhere else', source: '', medium: 'referral' },
];

/** Short enough for a code that a phone can read from a wall. */
const LONGEST_TAG = 60;

/** "Summer Batch " and "summer batch" must count as one campaign. */
const tagOf = (typed: string): string =>
  typed
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}_]+/gu)
    ?.join('-') ?? '';

export function CampaignDialog({ item, onClose }: { item: DocumentItem; onClose: () => void }): ReactNode {
  const { url } = useSite();
  const path = item.path ?? '/';
  const [place, setPlace] = useState(0);
  const [typed, setTyped] = useState({
    source: '',
    campaign: tagOf(path).slice(0, LONGEST_TAG),
    content: '',
  });
  const [copied, setCopied] = useState('');
  const { source, medium = '' } = PLACES[place] ?? {};
  const tags = Object.entries({
    utm_source: source || tagOf(typed.source),
    utm_medium: medium,
    utm_campaign: tagOf(typed.campaign),
    utm_content: tagOf(typed.content),
  }).filter(([, value]) => value);
  const link = `${url}${path}?${new URLSearchParams(tags)}`;

  const input = (name: keyof typeof typed, label: string, hint: string): ReactNode => (
    <TextField
      {...{ label, hint }}
      maxLength={LONGEST_TAG}
      autoCapitalize="none"
      value={typed[name]}
      onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
    />
  );
  return (
    <Dialog id="campaign-link" title="Campaign link" open onOpenChange={onClose}>
      <Stack>
        {item.status !== 'published' && (
          <Notice tone="info">
            This page is not on the site. Publish it before you share or print the link.
          </Notice>
        )}
        <SelectField
          label="Where it will appear"
          value={place}
          onChange={({ target }) => setPlace(Number(target.value))}
        >
          {PLACES.map(({ label }, at) => (
            <option key={label} value={at}>
              {label}
            </option>
          ))}
        </SelectField>
        {!source && input('source', 'Name of that place', 'Such as a newspaper or a college.')}
        {input('campaign', 'Campaign', 'Leads and Results show this name.')}
        {input('content', 'Which advertisement (optional)', 'To tell two of one campaign apart.')}
        <TextField label="Link" readOnly value={link} onFocus={({ target }) => target.select()} />
        {isSecureContext && (
          <Actions>
            <Button onClick={() => void navigator.clipboard.writeText(link).then(() => setCopied(link))}>
              {copied === link ? 'Copied' : 'Copy the link'}
            </Button>
          </Actions>
        )}
        <QrCode
          link={link}
          name={['qr', ...tags.flatMap(([tag, value]) => (tag === 'utm_medium' ? [] : value))].join('-')}
        />
      </Stack>
    </Dialog>
  );
}
