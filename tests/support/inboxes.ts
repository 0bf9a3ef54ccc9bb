// Where a site's notifications arrive: a mail server and a webhook receiver, and the settings that lead to them.
import { startMailServer, startWebhookReceiver } from '../../api/src/testing/receivers';

export async function startInboxes() {
  const [smtp, hook] = [await startMailServer(), await startWebhookReceiver()];
  return {
    smtp,
    hook,
    settings: {
      SMTP_URL: smtp.url,
      MAIL_TO: 'desk@example.com',
      WEBHOOK_URL: hook.url,
      WEBHOOK_SECRET: 'a shared secret',
    },
    subjects: (): string[] => smtp.mails.map(({ subject }) => subject),
    close: () => Promise.all([smtp.stop(), hook.stop()]),
  };
}
