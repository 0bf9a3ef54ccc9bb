import type { Source, SourceKind } from '@parkota/api-contract';
import { Button, Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';
import { Paste } from '../../shared/ui/paste';
import { WhatsappTest } from './whatsapp-test';

function Subscribe({ id }: { id: number }): ReactNode {
  const { run, isBusy, error } = useAction();
  const [isDone, setIsDone] = useState(false);
  const subscribe = (): Promise<void> =>
    call('POST /api/sources/{id}/subscribe', { params: { id } }).then(() => setIsDone(true));
  return (
    <div style={{ display: 'grid', justifyItems: 'start', gap: 6, marginTop: 6 }}>
      <Button $look="outline" disabled={isBusy} onClick={() => run(subscribe)}>
        Subscribe the Page
      </Button>
      {error ? (
        <Notice tone="error">{error.message}</Notice>
      ) : (
        isDone && <Notice tone="success">The Page is subscribed.</Notice>
      )}
    </div>
  );
}

/** Where to paste what, at each sender. */
export function stepsOf({ id, kind, url, secret }: Source): ReactNode[] {
  const address = <Paste label="address" value={url} />;
  const steps: Record<SourceKind, ReactNode[]> = {
    meta: [
      <>
        In your app at developers.facebook.com, open Webhooks and choose Page. Paste this as the callback URL.{' '}
        {address}
      </>,
      <>
        Paste this as the verify token, then verify and save. <Paste label="verify token" value={secret} />
      </>,
      'In the list of fields there, subscribe to leadgen. The app must be live, not in development.',
      <>
        Tell Meta to send this Page's leads to the app. <Subscribe id={id} />
      </>,
      'Choose Test the token, above. It says if a permission is missing, or if Meta keeps the leads from the app.',
      "Make a lead with Meta's Lead Ads Testing Tool. It shows here as the last test, and makes no lead.",
    ],
    google: [
      'In Google Ads, edit the lead form, and open its options for delivering leads.',
      <>Paste this as the webhook URL. {address}</>,
      <>
        Paste this as the key. <Paste label="key" value={secret} />
      </>,
      'Choose Send test data, and save the form. The test shows here, and makes no lead.',
    ],
    indiamart: [
      'At seller.indiamart.com, open Lead Manager, and find Push API among its options for importing and exporting leads.',
      <>
        Choose Other as the CRM, and paste this as the listener URL. Keep it as you would a password.{' '}
        {address}
      </>,
      'Save, and enter the code that IndiaMART sends to your phone.',
    ],
    justdial: [
      <>
        Ask your Justdial account manager to push your leads to this address, by GET or POST. Keep it as you
        would a password. {address}
      </>,
      'Ask them to send a trial lead. It appears on the desk like any other.',
    ],
    whatsapp: [
      <>
        In your app at developers.facebook.com, open WhatsApp, then Configuration. Paste this as the callback
        URL. {address}
      </>,
      <>
        Paste this as the verify token, then verify and save. <Paste label="verify token" value={secret} />
      </>,
      'In the list of fields there, subscribe to messages and user_preferences. With a Meta partner, add smb_message_echoes.',
      'Switch the app from development to live, and add a way to pay in WhatsApp Manager.',
      <>
        Test it. This also tells Meta to send the number’s messages to the app. <WhatsappTest id={id} />
      </>,
      'Write to the number from your own phone, and answer under Leads.',
      'In WhatsApp Manager, make a template or two. Only these can be sent to someone who has not written in the last 24 hours.',
    ],
    generic: [
      <>
        Have the other program post JSON or a form to this address. Keep it as you would a password. {address}
      </>,
      'Send a name, and a phone or an email. A topic, a message, a source and a campaign are understood too, and every other field is kept as an answer.',
      'If it has other names for these, send one lead, and then choose Match its fields.',
      'If it has an id for each lead, send that as id: a repeat is then never stored twice.',
    ],
  };
  return steps[kind];
}
