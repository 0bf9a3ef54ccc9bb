import type { FeeMessage, FeeMessageRequest } from '@parkota/api-contract';
import { Button, ExternalLink, Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { Pair } from '../../../shared/ui/parts';
import { useIsConnected } from '../../messages/whatsapp/use-is-connected';

/** Sends a receipt, a reminder or the student's link, in words that the API writes. */
export function SendButtons({ send }: { send: (body: FeeMessageRequest) => Promise<FeeMessage> }): ReactNode {
  const { run, isBusy, error } = useAction();
  const [sent, setSent] = useState<FeeMessage & FeeMessageRequest>();
  const isConnected = useIsConnected();
  const goneBy = sent?.whatsappUrl === null && sent.channel;

  function sendBy(channel: FeeMessageRequest['channel']): void {
    // Now, because a browser opens a window only during the tap. A connected number may need none.
    const chat = channel === 'whatsapp' && !isConnected ? window.open() : null;
    if (chat) chat.opener = null;
    setSent(undefined);
    run(async () => {
      const message = await send({ channel }).catch((cause: unknown) => {
        chat?.close();
        throw cause;
      });
      if (!message.whatsappUrl) chat?.close();
      else if (chat) chat.location.replace(message.whatsappUrl);
      // If it is too late for that, the notice has the link.
      else window.open(message.whatsappUrl, '_blank', 'noopener');
      setSent({ ...message, channel });
    });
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
