import type { ContactChannel, Lead, ReadyMessage, TodayItem } from '@parkota/api-contract';
import { Button, ButtonLink, ExternalButtonLink, Icon, Notice, telLink, whatsappLink } from '@parkota/kit';
import { Phone, Send } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';
import { useInboxAddress } from '../leads/url-state';
import { mailLink } from '../leads/words';
import { useIsConnected } from '../messages/whatsapp/use-is-connected';

const Buttons = styled.div`
  position: relative;
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  > :is(a, button) {
    flex: 1 1 0;
    min-height: 44px;
    padding-block: 0;
    padding-inline: 10px;
    white-space: nowrap;
  }
  > div {
    flex-basis: 100%;
  }
`;

/** Opens staff's own chat or mail program with the words typed. */
function linkWith({ phone, email }: Lead, { channel, subject, text }: ReadyMessage): string {
  if (channel === 'whatsapp') return whatsappLink(phone ?? '', text);
  return `${mailLink(email ?? '')}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(text)}`;
}

export function RowActions({ item, onCall }: { item: TodayItem; onCall: () => void }): ReactNode {
  const { lead } = item;
  const { id, phone, email, plan } = lead;
  const { run, isBusy, error } = useAction();
  const { linkTo } = useInboxAddress();
  const ready = item.message?.refusal ? null : item.message;
  // They wrote to the connected number, and the app on this phone would answer from another.
  const repliesInThread = useIsConnected() && lead.waitingSince !== null;
  const params = { id };
  const note = (channel: ContactChannel, text?: string) => () =>
    run(() => call('POST /api/leads/{id}/contacts', { params, body: { channel, text } }));

  function step(message: ReadyMessage): ReactNode {
    const label = (
      <>
        <Icon icon={Send} size={18} />
        {message.channel === 'email' ? 'Send the mail' : 'Send on WhatsApp'}
      </>
    );
    if (message.isSentByDesk && plan) {
      const send = (): void =>
        run(() => call('POST /api/leads/{id}/plan/send', { params, body: { step: plan.step } }));
      return (
        <Button disabled={isBusy} onClick={send}>
          {label}
        </Button>
      );
    }
    const Link = message.channel === 'email' ? ButtonLink : ExternalButtonLink;
    return (
      <Link href={linkWith(lead, message)} onClick={note(message.channel, message.text)}>
        {label}
      </Link>
    );
  }

  function write(): ReactNode {
    if (ready?.channel === 'whatsapp') return null;
    if (phone && !repliesInThread) {
      return (
        <ExternalButtonLink $look="outline" href={whatsappLink(phone)} onClick={note('whatsapp')}>
          WhatsApp
        </ExternalButtonLink>
      );
    }
    return (
      <ButtonLink $look="outline" href={linkTo({ lead: id })}>
        {repliesInThread || !email ? 'WhatsApp' : 'Write'}
      </ButtonLink>
    );
  }

  return (
    <Buttons>
      {phone && (
        <ButtonLink $look={ready ? 'outline' : 'solid'} href={telLink(phone)} onClick={onCall}>
          <Icon icon={Phone} size={18} />
          Call
        </ButtonLink>
      )}
      {write()}
      {ready && step(ready)}
      {error && <Notice tone="error">{error.message}</Notice>}
    </Buttons>
  );
}
