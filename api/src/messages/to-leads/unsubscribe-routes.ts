import { escapeMarkup } from '@parkota/api-contract/rules/escape-markup';
import type { FastifyReply } from 'fastify';
import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { readSettings } from '../../content/site/settings';
import { recordHistory } from '../../leads/history';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';

const STYLE = `
  body { max-width: 32rem; margin: 12vh auto; padding: 0 20px; font: 17px/1.55 system-ui, sans-serif; color: #1c1c28 }
  h1 { font-size: 28px; line-height: 1.2 }
  a { color: inherit; font-weight: 600 }
  button { min-height: 48px; padding: 0 20px; border: 0; border-radius: 8px; background: #1c1c28; color: #fff; font: inherit }
`;

const PAGES = {
  asking: {
    title: 'Stop our mails?',
    words: 'We will send no more mail to your address, and no offers by any other way.',
    form: '<form method="post" action="?"><button>Stop the mails</button></form>',
  },
  stopped: {
    title: 'You will get no more mail from us',
    words: 'There is nothing more to do. If that was a mistake, you can take it back.',
    form: '<form method="post" action="?undo=true"><button>Send me mail again</button></form>',
  },
  resumed: {
    title: 'You will get our mail again',
    words: 'Each mail has the link that stops them.',
    form: '',
  },
  unknown: {
    title: 'This link is not known',
    words: 'It may have been cut short, or we may have erased your details already.',
    form: '',
  },
};

const HINDI_PAGES: typeof PAGES = {
  asking: {
    title: 'हमारे ईमेल बंद करने हैं?',
    words: 'फिर हम आपके पते पर कोई ईमेल नहीं भेजेंगे, और किसी दूसरे तरीके से ऑफ़र भी नहीं।',
    form: '<form method="post" action="?language=hi"><button>ईमेल बंद करें</button></form>',
  },
  stopped: {
    title: 'अब आपको हमारे ईमेल नहीं आएँगे',
    words: 'आपको और कुछ नहीं करना है। गलती से हुआ हो, तो इसे वापस ले सकते हैं।',
    form: '<form method="post" action="?undo=true&amp;language=hi"><button>मुझे फिर से ईमेल भेजें</button></form>',
  },
  resumed: { title: 'आपको हमारे ईमेल फिर से मिलेंगे', words: 'इन्हें बंद करने का लिंक हर ईमेल में होता है।', form: '' },
  unknown: {
    title: 'यह लिंक सही नहीं है',
    words: 'हो सकता है यह अधूरा हो, या हम आपकी जानकारी पहले ही मिटा चुके हों।',
    form: '',
  },
};

async function setStop(transaction: Db, mailbox: string, isStopped: boolean): Promise<void> {
  const changed = await transaction
    .updateTable('mailRecipients')
    .set({ isStopped })
    .where('mailbox', '=', mailbox)
    .where('isStopped', '<>', isStopped)
    .returning('address')
    .execute();
  const leads = await transaction
    .selectFrom('leads')
    .select('id as leadId')
    .where(sql<SqlBool>`merged_into is null and contacts && ${changed.map(({ address }) => address)}::text[]`)
    .execute();
  const [kind, note] = isStopped
    ? (['unsubscribed', 'They asked for no more mail, and no offers.'] as const)
    : (['resubscribed', 'They asked for mail again.'] as const);
  await recordHistory(
    transaction,
    'system',
    leads.map((lead) => ({ ...lead, kind, detail: kind, note })),
  );
}

/** The API draws these pages itself, so that they work whichever sections are live. */
export const unsubscribeRoutes: Routes = async (app, { db }) => {
  // A mail program posts a form of either encoding, and nothing in it matters.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 10_000 }, (_request, _body, done) =>
    done(null),
  );

  async function show(reply: FastifyReply, page: keyof typeof PAGES): Promise<FastifyReply> {
    const isHindi = Object(reply.request.query).language === 'hi';
    const { title, words, form } = (isHindi ? HINDI_PAGES : PAGES)[page];
    const name = escapeMarkup((await readSettings(db)).name);
    return reply
      .code(page === 'unknown' ? 404 : 200)
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-store')
      .header(
        'content-security-policy',
        "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'",
      )
      .send(
        `<!doctype html><html lang="${isHindi ? 'hi' : 'en'}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
        <meta name="robots" content="noindex"><title>${title} | ${name}</title><style>${STYLE}</style>
        <main><a href="/">${name}</a><h1>${title}</h1><p>${words}</p>${form}</main></html>`,
      );
  }

  app.route({
    method: ['GET', 'POST'],
    url: '/api/unsubscribe/:token',
    config: { access: 'public', ignoresIdempotencyKey: true },
    schema: {
      hide: true,
      params: z.object({ token: z.string() }),
      querystring: z.object({ undo: z.string().optional(), language: z.string().optional() }),
    },
    async handler({ method, params, query }, reply) {
      const token = z.uuid().safeParse(params.token).data;
      const recipient =
        token &&
        (await db.selectFrom('mailRecipients').selectAll().where('token', '=', token).executeTakeFirst());
      if (!recipient) return show(reply, 'unknown');
      // Virus scanners open every link in a mail, so opening this one changes nothing.
      if (method !== 'POST') return show(reply, recipient.isStopped ? 'stopped' : 'asking');
      await db.transaction().execute((transaction) => setStop(transaction, recipient.mailbox, !query.undo));
      return show(reply, query.undo ? 'resumed' : 'stopped');
    },
  });
};
