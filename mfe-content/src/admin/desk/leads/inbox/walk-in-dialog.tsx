import type { Lead } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { fieldOf, LISTED_FIELDS } from '@parkota/api-contract/rules/enquiry-fields';
import { Checkbox, SelectField, TextArea, TextField } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { useInboxAddress } from '../url-state';
import { ContactFields } from '../contact-fields';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { LeadChoice } from '../lead-choice';
import { Suggestions } from '../../../shared/ui/parts';
import { useRead } from '../../../shared/api/queries';
import { useCatalogue } from '../../../shared/api/use-catalogue';
import { call } from '../../../shared/api/call';

const SOURCES = {
  'walk-in': 'Walked in',
  phone: 'Phoned',
  whatsapp: 'WhatsApp',
  referral: 'Referred',
  justdial: 'Justdial',
  indiamart: 'IndiaMART',
};
const SOMEONE_ELSE = 'someone-else';
const UNLISTED = 'unlisted';

export function WalkInDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { go } = useInboxAddress();
  const catalogue = useCatalogue();
  const [interest, setInterest] = useState('');

  const [known, setKnown] = useState<Lead[]>([]);
  const [source, setSource] = useState('walk-in');
  const usual = useRead('GET /api/leads/filters', { enabled: source === UNLISTED }).data?.sources ?? [];
  const usualId = useId();

  /** A known phone under another name may be the same person, or a sibling. Only whoever met them can say. */
  async function whose(
    { name = '', phone, email }: Record<string, string>,
    answer?: string,
  ): Promise<object> {
    const leads = await call('GET /api/leads/known', { query: { phone, email } });
    const isAsked =
      leads.length > 0 && !leads.some((lead) => lead.name.toLowerCase() === name.trim().toLowerCase());
    setKnown(isAsked ? leads : []);
    if (!isAsked) return {};
    if (answer === SOMEONE_ELSE) return { isNewPerson: true };
    if (leads.some(({ id }) => id === Number(answer))) return { leadId: Number(answer) };
    throw new ApiError(409, 'Say whether this is the same person, and add them again.');
  }

  async function add({ same, ...fields }: Record<string, string>): Promise<void> {
    const isListed = interest !== '' && interest !== UNLISTED;
    const about = isListed ? { topic: catalogue.nameOf(interest), interests: [interest] } : {};
    const body = {
      ...fields,
      name: fields.name ?? '',
      ...about,
      source: fields.source ?? source,
      offers: 'offers' in fields,
      ...(await whose(fields, same)),
    };
    const { id } = await call('POST /api/leads', { body });
    go({ lead: id });
  }

  return (
    <FormDialog title="Add a walk-in" action="Add" onSubmit={add} onClose={onClose}>
      {(faults) => (
        <>
          <ContactFields faults={faults} />
          <SelectField
            label="Asked about"
            value={interest}
            onChange={({ target }) => setInterest(target.value)}
          >
            <option value="">Not known</option>
            <option value={UNLISTED}>Something else</option>
            {catalogue.options}
          </SelectField>
          {interest === UNLISTED && <TextField label="Topic" name="topic" error={faults.topic} />}
          <SelectField
            label="How they came"
            value={source}
            onChange={({ target }) => setSource(target.value)}
          >
            {Object.entries(SOURCES).map(([name, label]) => (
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
          {LISTED_FIELDS.map((name) => (
            <TextField key={name} label={fieldOf(name).label} name={name} error={faults[name]} />
          ))}
          <TextArea label="What they said" name="message" rows={2} error={faults.message} />
          <Checkbox name="offers" label="They agreed to hear about future courses and offers" />
          {known.length > 0 && (
            <fieldset>
              <legend>
                <strong>This phone or email is known. Is it the same person?</strong>
              </legend>
              {known.map((lead) => (
                <LeadChoice key={lead.id} lead={lead} name="same" label={`Yes, this is ${lead.name}`} />
              ))}
              <Checkbox
                type="radio"
                name="same"
                value={SOMEONE_ELSE}
                label="No, someone else: begin a new lead"
              />
            </fieldset>
          )}
        </>
      )}
    </FormDialog>
  );
}
