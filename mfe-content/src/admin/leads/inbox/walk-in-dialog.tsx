import { Checkbox, SelectField, TextArea, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useInboxAddress } from '../address';
import { ContactFields } from '../contact-fields';
import { FormDialog } from '../../ui/form-dialog';
import { interestName, INTERESTS } from '../interests';
import { call } from '../../api/call';

const SOURCES = { 'walk-in': 'Walked in', phone: 'Phoned', whatsapp: 'WhatsApp', referral: 'Referred' };
const UNLISTED = 'unlisted';

export function WalkInDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { go } = useInboxAddress();
  const [interest, setInterest] = useState('');

  async function add(fields: Record<string, string>): Promise<void> {
    const isListed = interest !== '' && interest !== UNLISTED;
    const about = isListed ? { topic: interestName(interest), interests: [interest] } : {};
    const body = { ...fields, name: fields.name ?? '', ...about, offers: 'offers' in fields };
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
            {Object.entries(INTERESTS).map(([group, names]) => (
              <optgroup key={group} label={group}>
                {Object.entries(names).map(([slug, name]) => (
                  <option key={slug} value={slug}>
                    {name}
                  </option>
                ))}
              </optgroup>
            ))}
          </SelectField>
          {interest === UNLISTED && <TextField label="Topic" name="topic" error={faults.topic} />}
          <SelectField label="How they came" name="source">
            {Object.entries(SOURCES).map(([source, label]) => (
              <option key={source} value={source}>
                {label}
              </option>
            ))}
          </SelectField>
          <TextArea label="What they said" name="message" rows={2} error={faults.message} />
          <Checkbox name="offers" label="They agreed to hear about future courses and offers" />
        </>
      )}
    </FormDialog>
  );
}
