import type { ChatOrigin } from '@parkota/api-contract';
import { Notice, SelectField, TextField } from '@parkota/kit';
import { useId, type ReactNode } from 'react';
import { useRead } from '../../../../shared/api/queries';
import { useCatalogue } from '../../../../shared/api/use-catalogue';
import { Suggestions } from '../../../../shared/ui/parts';

export const UNLISTED = 'unlisted';

const WAYS_TO_THE_DESK = { 'walk-in': 'Walked in', whatsapp: 'WhatsApp' };
const SOURCES = { phone: 'Phoned', referral: 'Referred', justdial: 'Justdial', indiamart: 'IndiaMART' };

/** What the counsellor chose by hand. A chat's code fills in the rest. */
export interface Chosen {
  interest?: string;
  source?: string;
  campaign?: string;
}

export function CodeNotice({ chat: { code, source, campaign, page } }: { chat: ChatOrigin }): ReactNode {
  if (!code) return null;
  if (!source) {
    return (
      <Notice tone="info">
        The code {code} is not known. It may be mistyped, or over 30 days old. You can choose the campaign
        below.
      </Notice>
    );
  }
  return (
    <Notice tone="success">
      <span style={{ overflowWrap: 'anywhere' }}>
        They tapped WhatsApp on {page === '/' ? 'the home page' : page}, and came{' '}
        {source === 'direct' ? 'to the site directly' : `from ${source}`}
        {campaign && `, by the campaign “${campaign}”`}.
      </span>
    </Notice>
  );
}

interface OriginFieldsProps {
  chat?: ChatOrigin;
  chosen: Chosen;
  /** How they came, unless the code or the counsellor knows better. */
  way: string;
  onChange: (chosen: Chosen) => void;
  faults: Record<string, string>;
}

/** The course, the source and the campaign. */
export function OriginFields({ chat, chosen, way, onChange, faults }: OriginFieldsProps): ReactNode {
  const catalogue = useCatalogue();
  const interest = chosen.interest ?? chat?.interests[0] ?? '';
  const sources = new Map(
    Object.entries(
      chat?.source ? { [chat.source]: chat.source, ...SOURCES } : { ...WAYS_TO_THE_DESK, ...SOURCES },
    ),
  );
  const isChosen = chosen.source === UNLISTED || sources.has(chosen.source ?? '');
  const source = isChosen ? chosen.source : (chat?.source ?? way);
  const usual = useRead('GET /api/leads/filters', { enabled: source === UNLISTED }).data?.sources ?? [];
  const campaigns = useRead('GET /api/campaigns').data?.items ?? [];
  const [usualId, campaignsId] = [useId(), useId()];
  return (
    <>
      <SelectField
        label="Asked about"
        value={interest}
        onChange={({ target }) => onChange({ interest: target.value })}
      >
        <option value="">Not known</option>
        <option value={UNLISTED}>Something else</option>
        {chat?.interests.filter(catalogue.lacks).map((slug) => (
          <option key={slug} value={slug}>
            {catalogue.nameOf(slug)}
          </option>
        ))}
        {catalogue.options}
      </SelectField>
      {interest === UNLISTED && <TextField label="Topic" name="topic" error={faults.topic} />}
      <SelectField
        label="How they came"
        value={source}
        onChange={({ target }) =>
          onChange({ source: target.value === chat?.source ? undefined : target.value })
        }
      >
        {Array.from(sources, ([name, label]) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
        <option value={UNLISTED}>Somewhere else</option>
      </SelectField>
      {source === UNLISTED && (
        <>
          <TextField
            label="Source"
            name="source"
            list={usualId}
            error={faults.source}
            autoComplete="off"
            required
          />
          <Suggestions id={usualId} values={usual} />
        </>
      )}
      <TextField
        label="Campaign"
        hint="If an ad brought them. A win is credited to it."
        value={chosen.campaign ?? chat?.campaign ?? ''}
        onChange={({ target }) => onChange({ campaign: target.value })}
        list={campaignsId}
        error={faults.campaign}
        autoComplete="off"
      />
      <Suggestions id={campaignsId} values={campaigns} />
    </>
  );
}
