// What WhatsApp's Cloud API posts to a webhook, built from Meta's documentation. Each is `{ body, headers }`.
import { createHmac, randomUUID } from 'node:crypto';

export const NUMBER_ID = '200';
export const ACCOUNT_ID = '100';

export const newWamid = () => `wamid.${randomUUID().replaceAll('-', '')}`;
const secondsOf = (at = Date.now()) => String(Math.floor(at / 1000));
const digitsOf = (phone) => phone?.replace('+', '');

/** `keepFile` stores a file at the stand-in, and answers with its id. */
export function callsOf(appSecret: string, keepFile) {
  function signed(changes, numberId = NUMBER_ID) {
    const metadata = { display_phone_number: '911414000000', phone_number_id: numberId };
    const body = JSON.stringify({
      object: 'whatsapp_business_account',
      entry: changes.map(([field, value]) => ({
        id: ACCOUNT_ID,
        changes: [{ field, value: { messaging_product: 'whatsapp', metadata, ...value } }],
      })),
    });
    const signature = createHmac('sha256', appSecret).update(body).digest('hex');
    return {
      body,
      headers: { 'content-type': 'application/json', 'x-hub-signature-256': `sha256=${signature}` },
    };
  }

  function contentOf(said) {
    const { text = 'Hello', file, content } = said;
    if (content) return content;
    if (!file) return { type: 'text', text: { body: text } };
    const { type, content: bytes, mime_type = 'application/octet-stream', ...more } = file;
    return { type, [type]: { id: keepFile(bytes, mime_type), mime_type, ...more } };
  }

  function messageOf(said) {
    const { from, userId, name = 'Asha Meena', id = newWamid(), at, referral, quotes } = said;
    const contacts = [{ profile: { name }, wa_id: digitsOf(from), user_id: userId }];
    const envelope = { from: digitsOf(from), from_user_id: userId, id, timestamp: secondsOf(at) };
    const context = quotes && { id: quotes };
    return ['messages', { contacts, messages: [{ ...envelope, ...contentOf(said), referral, context }] }];
  }

  return {
    signed,
    /** One call with each of these messages. `content` is any other type, as Meta writes it. */
    says: (...said) => signed(said.map(messageOf), said[0].numberId),
    /** Of a message in the stand-in's `sent`. */
    reports(sent, status, code?) {
      const { id, to, recipient, biz_opaque_callback_data } = sent;
      const about = {
        id,
        recipient_id: digitsOf(to),
        recipient_user_id: recipient,
        biz_opaque_callback_data,
      };
      const errors = code && [{ code, title: 'Message failed' }];
      return signed([['messages', { statuses: [{ ...about, status, timestamp: secondsOf(), errors }] }]]);
    },
    prefers(phone, value, at?) {
      const wish = {
        wa_id: digitsOf(phone),
        category: 'marketing_messages',
        value,
        timestamp: Number(secondsOf(at)),
      };
      return signed([['user_preferences', { contacts: [{ wa_id: wish.wa_id }], user_preferences: [wish] }]]);
    },
    /** Staff wrote it in the WhatsApp Business app. */
    echoes(said) {
      const { to, id = newWamid(), at } = said;
      const echo = {
        from: '911414000000',
        to: digitsOf(to),
        id,
        timestamp: secondsOf(at),
        ...contentOf(said),
      };
      return signed([['smb_message_echoes', { message_echoes: [echo] }]]);
    },
  };
}
