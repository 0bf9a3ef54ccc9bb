import type { Booking } from '@parkota/api-contract';
import { ExternalLink, Notice, Stack, telLink } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { Pills } from '../../shared/ui/parts';
import { useOpenChat } from '../messages/whatsapp/use-open-chat';

type Channel = 'whatsapp' | 'email' | 'call';

interface TellButtonsProps {
  booking: Booking;
  isOwed: boolean;
  /** For a screen that has no other button to call them. */
  hasCall?: boolean;
}

/** Sends their news, their reminder or their confirmation, in words that the API writes. */
export function TellButtons({ booking, isOwed, hasCall }: TellButtonsProps): ReactNode {
  const { id, phone, email } = booking;
  const { run, isBusy, error } = useAction();
  const canMail = useRead('GET /api/templates').data?.canMail;
  const openChat = useOpenChat();
  const [sent, setSent] = useState<{ whatsappUrl: string | null }>();

  function tell(channel: Channel): void {
    const send = (): Promise<{ whatsappUrl: string | null }> =>
      call('POST /api/bookings/{id}/tell', { params: { id }, body: { channel } });
    const sendAndOpen = channel === 'whatsapp' ? openChat(send) : send;
    run(() => sendAndOpen().then((message) => setSent(channel === 'call' ? undefined : message)));
  }
  const button = (channel: Channel, label: string): ReactNode => (
    <button type="button" disabled={isBusy} onClick={() => tell(channel)}>
      {label}
    </button>
  );
  return (
    <Stack $gap={8}>
      <Pills>
        {phone && button('whatsapp', 'Send by WhatsApp')}
        {email && canMail && button('email', 'Send by email')}
        {hasCall && phone && <a href={telLink(phone)}>Call</a>}
        {isOwed && button('call', 'I have told them')}
      </Pills>
      {error && <Notice tone="error">{error.message}</Notice>}
      {sent && (
        <Notice tone="success">
          {sent.whatsappUrl ? (
            <>
              The message is ready to send <ExternalLink href={sent.whatsappUrl}>in WhatsApp</ExternalLink>.
            </>
          ) : (
            'The message is on its way.'
          )}
        </Notice>
      )}
    </Stack>
  );
}
