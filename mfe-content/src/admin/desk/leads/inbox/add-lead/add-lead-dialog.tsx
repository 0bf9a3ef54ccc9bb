import type { Lead } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { fieldOf, LISTED_FIELDS } from '@parkota/api-contract/rules/enquiry-fields';
import { Checkbox, TextArea, TextField } from '@parkota/kit';
import { useRef, useState, type ReactNode } from 'react';
import { call } from '../../../../shared/api/call';
import { useCatalogue } from '../../../../shared/api/use-catalogue';
import { FormDialog } from '../../../../shared/ui/form-dialog';
import { ContactFields } from '../../contact-fields';
import { LeadChoice } from '../../lead-choice';
import { senderOf, withoutHeading } from './copied-chat';
import { CodeNotice, OriginFields, UNLISTED, type Chosen } from './origin-fields';
import { useChatOrigin } from './use-chat-origin';

const SOMEONE_ELSE = 'someone-else';

interface AddLeadDialogProps {
  /** The words that it opens with. */
  shared: string;
  /** Given the lead, if one was added. */
  onClose: (leadId?: number) => void;
}

export function AddLeadDialog({ shared, onClose }: AddLeadDialogProps): ReactNode {
  const catalogue = useCatalogue();
  const [message, setMessage] = useState(shared);
  const [wasPasted, setWasPasted] = useState(shared !== '');
  const [chosen, setChosen] = useState<Chosen>({});
  const [known, setKnown] = useState<Lead[]>([]);
  const added = useRef<number>(undefined);
  const chat = useChatOrigin(message.trim());
  const way = wasPasted || chat?.code ? 'whatsapp' : 'walk-in';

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
    const { interest, source = way, campaign } = chosen;
    const isListed = interest && interest !== UNLISTED;
    // Only what was chosen by hand is sent. The API fills in the rest from the message, as the fields show.
    const about = isListed
      ? { topic: catalogue.titleOf(interest), interests: [interest] }
      : { interests: interest === undefined ? undefined : [] };
    const body = {
      ...fields,
      name: fields.name ?? '',
      ...about,
      chatCode: withoutHeading(message),
      source: fields.source ?? source,
      campaign,
      offers: 'offers' in fields,
      ...(await whose(fields, same)),
    };
    added.current = (await call('POST /api/leads', { body })).id;
  }

  return (
    <FormDialog title="Add a lead" action="Add" onSubmit={add} onClose={() => onClose(added.current)}>
      {(faults) => (
        <>
          <TextArea
            label="What they said"
            hint="From WhatsApp, paste their first message. Its code fills in the course and the campaign."
            rows={3}
            value={message}
            onChange={({ target }) => setMessage(target.value)}
            onPaste={() => setWasPasted(true)}
            error={faults.chatCode ?? faults.message}
          />
          {chat && <CodeNotice chat={chat} />}
          <ContactFields lead={senderOf(message)} faults={faults} />
          <OriginFields
            {...{ chat, chosen, way, faults }}
            onChange={(more) => setChosen({ ...chosen, ...more })}
          />
          <TextField label="Company, if any" name="company" error={faults.company} autoComplete="off" />
          {LISTED_FIELDS.map((name) => (
            <TextField key={name} label={fieldOf(name).label} name={name} error={faults[name]} />
          ))}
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
