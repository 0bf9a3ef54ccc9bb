import type { ContactChannel, LeadPage, LeadPerson } from '@parkota/api-contract';
import {
  ButtonLink,
  ExternalButtonLink,
  Icon,
  IconButton,
  Notice,
  Tag,
  telLink,
  whatsappLink,
} from '@parkota/kit';
import { Pencil, Phone } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../../shared/api/call';
import { useAction } from '../../../shared/api/use-action';
import { ALARM, Aside } from '../../../shared/ui/parts';
import { formatPhone, mailLink } from '../words';
import { Rows } from './parts';
import { PersonDialog } from './person-dialog';

const List = styled(Rows)`
  li {
    flex-wrap: wrap;
  }
  li > p {
    display: flex;
    gap: 8px;
    width: 100%;
    padding-bottom: 6px;
  }
  p > a {
    flex: 1 1 auto;
    min-height: 44px;
    padding: 0 8px;
    font-size: 15px;
    white-space: nowrap;
  }
`;

interface WaysProps {
  person: LeadPerson;
  onReach: (channel: ContactChannel) => void;
}

function Ways({ person: { name, phone, email, doNotContact }, onReach }: WaysProps): ReactNode {
  if (doNotContact)
    return (
      <p>
        <Tag style={{ background: ALARM, color: '#fff' }}>Do not contact</Tag>
      </p>
    );
  if (!phone && !email) return null;
  return (
    <p>
      {phone && (
        <>
          <ButtonLink
            $look="outline"
            href={telLink(phone)}
            aria-label={`Call ${name}`}
            onClick={() => onReach('call')}
          >
            <Icon icon={Phone} size={16} />
            Call
          </ButtonLink>
          <ExternalButtonLink
            $look="outline"
            href={whatsappLink(phone)}
            aria-label={`WhatsApp ${name}`}
            onClick={() => onReach('whatsapp')}
          >
            WhatsApp
          </ExternalButtonLink>
        </>
      )}
      {email && (
        <ButtonLink
          $look="outline"
          href={mailLink(email)}
          aria-label={`Email ${name}`}
          onClick={() => onReach('email')}
        >
          Email
        </ButtonLink>
      )}
    </p>
  );
}

/** The lead's further contacts, such as a parent or a manager. */
export function People({ lead: { id, people } }: { lead: LeadPage }): ReactNode {
  const { run, error } = useAction();
  const [edited, setEdited] = useState<LeadPerson>();
  const note = (personId: number, channel: ContactChannel): void =>
    run(() =>
      call('POST /api/leads/{id}/people/{personId}/contacts', {
        params: { id, personId },
        body: { channel },
      }),
    );
  return (
    <>
      {people.length > 0 && (
        <List aria-label="Contacts">
          {people.map((person) => (
            <li key={person.id}>
              <div>
                <strong>{person.name}</strong>
                {person.role && `, ${person.role}`}
                <Aside>
                  {[person.phone && formatPhone(person.phone), person.email].filter(Boolean).join(' · ')}
                </Aside>
              </div>
              <IconButton
                aria-label={`Edit ${person.name}`}
                style={{ marginRight: -8 }}
                onClick={() => setEdited(person)}
              >
                <Icon icon={Pencil} size={18} />
              </IconButton>
              <Ways person={person} onReach={(channel) => note(person.id, channel)} />
            </li>
          ))}
        </List>
      )}
      {error && <Notice tone="error">That was not noted in the history. {error.message}</Notice>}
      {edited && <PersonDialog leadId={id} person={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
