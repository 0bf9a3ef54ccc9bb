import type { FeeMessage, FeeMessageRequest } from '@parkota/api-contract';
import { Button, ExternalLink, Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { Pair } from '../../../shared/ui/parts';

/** Sends a receipt, a reminder or the student's link, in words that the API writes. */
export function SendButtons({ send }: { send: (body: FeeMessageRequest) => Promise<FeeMessage> }): ReactNode {
  const { run, isBusy, error } = useAction();
  const [sent, setSent] = useState<FeeMessage>();

  function sendBy(channel: FeeMessageRequest['channel']): void {
    // Now, because a browser opens a window only during the tap.
    const chat = channel === 'whatsapp' ? window.open() : null;
    if (chat) chat.opener = null;
    setSent(undefined);
    run(async () => {
      const message = await send({ channel }).catch((cause: unknown) => {
        chat?.close();
        throw cause;
      });
      if (message.whatsappUrl) chat?.location.replace(message.whatsappUrl);
      setSent(message);
    });
  }

  return (
    <>
      <Pair style={{ gridTemplateColumns: '1fr 1fr' }}>
        <Button
          $look="outline"
          style={{ paddingInline: 8 }}
          disabled={isBusy}
          onClick={() => sendBy('whatsapp')}
        >
          WhatsApp
        </Button>
        <Button
          $look="outline"
          disabled={isBusy || sent?.whatsappUrl === null}
          onClick={() => sendBy('email')}
        >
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
            'The email is on its way.'
          )}
        </Notice>
      )}
    </>
  );
}
