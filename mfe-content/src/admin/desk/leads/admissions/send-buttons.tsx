import type { FeeMessage, FeeMessageRequest } from '@parkota/api-contract';
import { Button, ExternalLink, Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { Pair } from '../../../shared/ui/parts';
import { useOpenChat } from '../../messages/whatsapp/use-open-chat';

/** Sends a receipt, a reminder or the student's link, in words that the API writes. */
export function SendButtons({ send }: { send: (body: FeeMessageRequest) => Promise<FeeMessage> }): ReactNode {
  const { run, isBusy, error } = useAction();
  const [sent, setSent] = useState<FeeMessage & FeeMessageRequest>();
  const openChat = useOpenChat();
  const goneBy = sent?.whatsappUrl === null && sent.channel;

  function sendBy(channel: FeeMessageRequest['channel']): void {
    const sendIt = (): Promise<FeeMessage> => send({ channel });
    const sendAndOpen = channel === 'whatsapp' ? openChat(sendIt) : sendIt;
    setSent(undefined);
    run(async () => setSent({ ...(await sendAndOpen()), channel }));
  }

  return (
    <>
      <Pair style={{ gridTemplateColumns: '1fr 1fr' }}>
        <Button
          $look="outline"
          style={{ paddingInline: 8 }}
          disabled={isBusy || goneBy === 'whatsapp'}
          onClick={() => sendBy('whatsapp')}
        >
          WhatsApp
        </Button>
        <Button $look="outline" disabled={isBusy || goneBy === 'email'} onClick={() => sendBy('email')}>
          Email
        </Button>
      </Pair>
      {error && <Notice tone="error">{error.message}</Notice>}
      {sent && (
        <Notice tone="success">
          {sent.whatsappUrl ? (
            <>
              The message is ready to send <ExternalLink href={sent.whatsappUrl}>in WhatsApp</ExternalLink>.
            </>
          ) : (
            `The ${sent.channel === 'email' ? 'email' : 'WhatsApp message'} is on its way.`
          )}
        </Notice>
      )}
    </>
  );
}
