import type { ContactChannel, LeadPage } from '@parkota/api-contract';
import {
  Button,
  ButtonLink,
  cutText,
  ExternalButtonLink,
  Icon,
  Notice,
  Stack,
  telLink,
  whatsappLink,
} from '@parkota/kit';
import { MessageSquareText, Phone } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useAction } from '../../../shared/api/use-action';
import { call } from '../../../shared/api/call';
import { useRead } from '../../../shared/api/queries';
import type { Way } from '../../messages/use-preview';
import { WriteDialog } from '../../messages/write-dialog';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { SIDE_BY_SIDE, StatusTags } from '../parts';
import { counted } from '../../../shared/ui/words';
import { formatPhone, mailLink } from '../words';
import { dealLineOf } from '../deal/deal-line';
import { PasteReply } from '../thread/paste-reply';
import { focusReply } from '../thread/reply-box';
import { addToReply } from '../thread/use-reply';
import type { LeadThread } from '../thread/use-thread';
import { RelatedLeads } from './related-leads';

const Name = styled.h2`
  font-size: 27px;
  ${SIDE_BY_SIDE} {
    padding-right: 36px;
  }
`;

const Other = styled.a`
  display: inline-block;
  margin: -12px 12px -12px 0;
  padding-block: 12px;
`;

const Channels = styled.div`
  display: flex;
  gap: 8px;
  &:empty {
    display: none;
  }
  > * {
    flex: 1 1 auto;
    padding-inline: 8px;
    white-space: nowrap;
  }
`;

const Lesser = styled.div`
  display: flex;
  flex-wrap: wrap;
  column-gap: 14px;
  margin-block: -10px;
`;

interface LeadHeadProps {
  lead: LeadPage;
  thread: LeadThread;
}

function ContactButtons({ lead, thread }: LeadHeadProps): ReactNode {
  const { id, name, phone, email, language } = lead;
  const { run, error } = useAction();
  const canMail = useRead('GET /api/templates').data?.canMail;
  const [ways, setWays] = useState<[Way, ...Way[]]>();
  const note = (channel: ContactChannel) => () =>
    run(() => call('POST /api/leads/{id}/contacts', { params: { id }, body: { channel } }));
  const mayReply = Boolean(thread.chat?.windowEndsAt) && !thread.chat?.refusal;

  function reply(text: string): void {
    addToReply(id, text);
    // After the dialog has closed and handed the focus back.
    setTimeout(focusReply);
  }
  return (
    <>
      <Channels>
        {phone && (
          <>
            <ButtonLink href={telLink(phone)} onClick={note('call')}>
              <Icon icon={Phone} size={18} />
              Call
            </ButtonLink>
            {/* They wrote to the connected number, and the app on this phone would answer from another. */}
            {mayReply ? (
              <Button $look="outline" onClick={focusReply}>
                WhatsApp
              </Button>
            ) : (
              <ExternalButtonLink $look="outline" href={whatsappLink(phone)} onClick={note('whatsapp')}>
                WhatsApp
              </ExternalButtonLink>
            )}
          </>
        )}
        {email && canMail && (
          <Button
            $look={phone ? 'outline' : 'solid'}
            onClick={() => setWays(phone ? ['email', 'whatsapp'] : ['email'])}
          >
            Email
          </Button>
        )}
        {email && !canMail && (
          <ButtonLink $look={phone ? 'outline' : 'solid'} href={mailLink(email)} onClick={note('email')}>
            Email
          </ButtonLink>
        )}
      </Channels>
      <Lesser>
        {(phone || email) && (
          <TextButton
            onClick={() => setWays(phone ? (email ? ['whatsapp', 'email'] : ['whatsapp']) : ['email'])}
          >
            <Icon icon={MessageSquareText} size={18} />
            Use a template
          </TextButton>
        )}
        <PasteReply lead={lead} />
      </Lesser>
      {ways && (
        <WriteDialog
          title={`Write to ${cutText(name, 40)}`}
          ids={[id]}
          language={language}
          ways={ways}
          onReply={mayReply ? reply : undefined}
          onClose={() => setWays(undefined)}
        />
      )}
      {error && <Notice tone="error">That was not noted in the history. {error.message}</Notice>}
    </>
  );
}

function OtherContact({
  lead: { id, doNotContact },
  contact,
}: {
  lead: LeadPage;
  contact: string;
}): ReactNode {
  const { run } = useAction();
  const channel = contact.includes('@') ? 'email' : 'call';
  return (
    <Other
      href={doNotContact ? undefined : (channel === 'email' ? mailLink : telLink)(contact)}
      onClick={() =>
        doNotContact ||
        run(() => call('POST /api/leads/{id}/contacts', { params: { id }, body: { channel } }))
      }
    >
      {formatPhone(contact)}
    </Other>
  );
}

export function LeadHead({ lead, thread }: LeadHeadProps): ReactNode {
  const said = thread.isChat ? undefined : lead.enquiries[0]?.message;
  return (
    <>
      <Stack $gap={6}>
        <Name>{lead.name}</Name>
        {dealLineOf(lead) && <p>{cutText(dealLineOf(lead), 120)}</p>}
        <Aside>
          {[lead.phone && formatPhone(lead.phone), lead.email].filter(Boolean).join(' · ') ||
            'WhatsApp does not show their phone. Ask them for it.'}
        </Aside>
        {lead.otherContacts.length > 0 && (
          <Aside>
            Also{' '}
            {lead.otherContacts.map((contact) => (
              <OtherContact key={contact} lead={lead} contact={contact} />
            ))}
          </Aside>
        )}
        <Aside>
          <StatusTags lead={lead} /> {counted(lead.enquiryCount, 'enquiry', 'enquiries')}, from {lead.source}
        </Aside>
        {(lead.topic ?? said) && (
          <p>{cutText([lead.topic, said && `“${said}”`].filter(Boolean).join(': '), 140)}</p>
        )}
      </Stack>
      {lead.doNotContact ? (
        <Notice tone="info">
          {lead.similar.some((other) => other.doNotContact)
            ? 'Someone on this phone or email'
            : 'This person'}{' '}
          has asked not to be contacted.
        </Notice>
      ) : (
        <ContactButtons lead={lead} thread={thread} />
      )}
      <RelatedLeads lead={lead} />
    </>
  );
}
