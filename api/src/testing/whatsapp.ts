// The part of the Graph stand-in that is WhatsApp's Cloud API, built from Meta's documentation.
import { createHmac } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { ACCOUNT_ID, callsOf, newWamid, NUMBER_ID } from './whatsapp-calls';

const template = (name, category, text, more = [], status = 'APPROVED') => ({
  name,
  language: 'en',
  status,
  category,
  components: [...more, { type: 'BODY', text }],
});

const usualTemplates = () => [
  template('batch_news', 'MARKETING', 'Hello {{first_name}}, a new batch of {{course}} begins soon.'),
  template('enquiry_reply', 'UTILITY', 'Dear {{1}}, about your enquiry: {{2}}.'),
  template('fee_receipt', 'UTILITY', 'Here is your file, {{name}}.', [
    { type: 'HEADER', format: 'DOCUMENT' },
  ]),
  template('under_review', 'MARKETING', 'Not approved yet.', [], 'PENDING'),
  template('with_poster', 'MARKETING', 'It needs a picture.', [{ type: 'HEADER', format: 'IMAGE' }]),
];

const refusal = (code, message = 'The request was refused', status = 400) => [
  status,
  { error: { message: `(#${code}) ${message}`, type: 'OAuthException', code } },
];

export function whatsappStandIn(appSecret: string) {
  const files = new Map();
  const failures = [];
  function keepFile(content, type, name?) {
    const id = String(7000 + files.size);
    files.set(id, { content, type, name });
    return id;
  }

  function whyUnfit({ name, language, components = [] }) {
    const known = whatsapp.templates.find((one) => one.name === name && one.language === language.code);
    if (known?.status !== 'APPROVED') return { PAUSED: 132_015, DISABLED: 132_016 }[known?.status] ?? 132_001;
    for (const { type, format, text = '' } of known.components) {
      const given = components.find((one) => one.type === type.toLowerCase())?.parameters ?? [];
      if (format === 'DOCUMENT') {
        if (given[0]?.type === 'document') continue;
        return 132_012;
      }
      const blanks = [...new Set(text.match(/(?<=\{\{)\w+(?=\}\})/g))];
      const names = given.map((one, at) => one.parameter_name ?? String(at + 1));
      if (names.length !== blanks.length || !blanks.every((blank) => names.includes(blank))) return 132_000;
      if (given.some((one) => !one.text || /[\n\t]| {5}/.test(one.text))) return 100;
    }
    return undefined;
  }

  /** Undefined when the connection is to be cut. */
  async function takeMessage(message) {
    whatsapp.tries++;
    const failure = failures.shift();
    if (typeof failure === 'number')
      return failure >= 500 && failure < 600 ? [failure, 'Try later'] : refusal(failure);
    if (message.messaging_product !== 'whatsapp' || !(message.to ?? message.recipient)) return refusal(100);
    if (message.type === 'text' && Array.from(message.text.body).length > 4096) return refusal(100);
    const unfit = message.type === 'template' && whyUnfit(message.template);
    if (unfit) return refusal(unfit);
    const sent = { ...message, id: newWamid(), at: Date.now() };
    whatsapp.sent.push(sent);
    await whatsapp.beforeAnswering?.(sent);
    return failure === 'lose-answer'
      ? undefined
      : [200, { messaging_product: 'whatsapp', messages: [{ id: sent.id }] }];
  }

  async function answer({ method, headers }: IncomingMessage, url: URL, body: Buffer) {
    if (headers.authorization !== `Bearer ${whatsapp.token}`) return refusal(190, 'Session has expired', 401);
    const media = files.get(url.searchParams.get('mid'));
    if (media) return [200, media.content];
    const proof = createHmac('sha256', appSecret).update(whatsapp.token).digest('hex');
    if (url.searchParams.get('appsecret_proof') !== proof)
      return refusal(100, 'Invalid appsecret_proof provided in the API argument');

    const path = url.pathname.replace(/^\/v\d+\.0\//, '');
    switch (`${method} ${path}`) {
      case `POST ${NUMBER_ID}/messages`:
        return takeMessage(JSON.parse(body.toString()));
      case `POST ${NUMBER_ID}/media`: {
        const sent = new Response(new Uint8Array(body), {
          headers: { 'content-type': headers['content-type'] },
        });
        const file = Object((await sent.formData()).get('file'));
        return [200, { id: keepFile(Buffer.from(await file.arrayBuffer()), file.type, file.name) }];
      }
      case `GET ${NUMBER_ID}`: {
        const limit = { whatsapp_business_manager_messaging_limit: whatsapp.tier };
        return [200, { id: NUMBER_ID, display_phone_number: '+91 141 400 0000', ...limit }];
      }
      case 'GET me/permissions':
        return [200, { data: whatsapp.permissions.map((permission) => ({ permission, status: 'granted' })) }];
      case `GET ${ACCOUNT_ID}/phone_numbers`:
        return [200, { data: [{ id: NUMBER_ID }] }];
      case `POST ${ACCOUNT_ID}/subscribed_apps`:
        whatsapp.isSubscribed = true;
        return [200, { success: true }];
      case `GET ${ACCOUNT_ID}/message_templates`: {
        // Two to a page, since Meta may give fewer than `limit`.
        const to = Number(url.searchParams.get('after')) + 2;
        const next = to < whatsapp.templates.length ? 'https://graph.example/next' : undefined;
        return [
          200,
          { data: whatsapp.templates.slice(to - 2, to), paging: { cursors: { after: String(to) }, next } },
        ];
      }
    }
    const file = files.get(path);
    if (!file) return refusal(100, `Unsupported request. Object with ID '${path}' does not exist`);
    const address = `${whatsapp.mediaOrigin ?? `http://${headers.host}`}/attachments?mid=${path}`;
    return [200, { id: path, url: address, mime_type: file.type, file_size: file.content.length }];
  }

  const whatsapp = {
    ...callsOf(appSecret, keepFile),
    token: 'EAA-whatsapp-token',
    permissions: ['whatsapp_business_messaging', 'whatsapp_business_management'],
    tier: 'TIER_250',
    isSubscribed: false,
    templates: usualTemplates(),
    /** The messages that it has accepted, as they were posted, each with its `id`. */
    sent: [],
    /** How many it has been asked to send. */
    tries: 0,
    files,
    mediaOrigin: undefined,
    beforeAnswering: undefined,
    /** One for each of the next sends: Meta's error code, an HTTP status from 500, or `lose-answer`. */
    failNext: (...ways) => failures.push(...ways),
    /** The body of `POST /api/sources`. */
    get source() {
      const ids = { phoneNumberId: NUMBER_ID, businessAccountId: ACCOUNT_ID };
      return { kind: 'whatsapp', name: 'WhatsApp', appSecret, accessToken: whatsapp.token, ...ids };
    },
    handles: ({ headers }: IncomingMessage) => headers.authorization?.startsWith('Bearer EAA-whatsapp'),
    async serve(request: IncomingMessage, response: ServerResponse) {
      const [status, body] =
        (await answer(request, new URL(request.url, 'http://graph'), await buffer(request))) ?? [];
      if (!status) return void response.destroy();
      response.writeHead(status).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    },
  };
  return whatsapp;
}
