import {
  acknowledgement,
  filledMessage,
  idParams,
  messagePreview,
  messageTemplate,
  messageToLeads,
  newTemplate,
} from '@parkota/api-contract';
import { z } from 'zod';
import { viewerOf } from '../../leads/viewer';
import { recordAudit } from '../../platform/audit/audit';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { NO_CONTENT } from '../../platform/http/no-content';
import { WAYS_TO_LEADS } from '../channels';
import { mailLeads } from '../mail/mail-leads';
import { readMail } from '../mail/settings';
import { compose } from './compose';

const MOST_TEMPLATES = 100;
const gone = (): HttpError => new HttpError(404, 'There is no such template. It may have been deleted.');

export const toLeadRoutes: Routes = async (app, context) => {
  const { config, db } = context;
  const templates = db.selectFrom('messageTemplates').selectAll().orderBy('id');

  app.get(
    '/api/templates',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'List the templates of messages to leads, and say whether the desk can send mail',
        response: { 200: z.object({ items: z.array(messageTemplate), canMail: z.boolean() }) },
      },
    },
    async () => ({ items: await templates.execute(), canMail: Boolean(await readMail(context)) }),
  );

  app.post(
    '/api/templates',
    { schema: { summary: 'Add a template', body: newTemplate, response: { 201: messageTemplate } } },
    async ({ body, account }, reply) => {
      if ((await templates.execute()).length >= MOST_TEMPLATES) {
        throw new HttpError(400, `A site has at most ${MOST_TEMPLATES} templates.`);
      }
      const added = await db
        .insertInto('messageTemplates')
        .values(body)
        .returningAll()
        .executeTakeFirstOrThrow();
      await recordAudit(db, account, 'added-template', added.name);
      return reply.code(201).send(added);
    },
  );

  app.put(
    '/api/templates/:id',
    {
      schema: {
        summary: 'Change a template',
        params: idParams,
        body: newTemplate,
        response: { 200: messageTemplate },
      },
    },
    async ({ params, body, account }) => {
      const changed = await db
        .updateTable('messageTemplates')
        .set(body)
        .where('id', '=', params.id)
        .returningAll()
        .executeTakeFirstOrThrow(gone);
      await recordAudit(db, account, 'changed-template', changed.name);
      return changed;
    },
  );

  app.delete(
    '/api/templates/:id',
    { schema: { summary: 'Delete a template', params: idParams, response: NO_CONTENT } },
    async ({ params, account }, reply) => {
      const { name } = await db
        .deleteFrom('messageTemplates')
        .where('id', '=', params.id)
        .returning('name')
        .executeTakeFirstOrThrow(gone);
      await recordAudit(db, account, 'deleted-template', name);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/acknowledgement',
    {
      schema: {
        summary: 'Read the mail that answers an enquiry by itself',
        response: { 200: acknowledgement },
      },
    },
    () => db.selectFrom('acknowledgement').selectAll().executeTakeFirstOrThrow(),
  );

  app.put(
    '/api/acknowledgement',
    {
      schema: {
        summary: 'Change that mail, or turn it on or off',
        body: acknowledgement,
        response: { 200: acknowledgement },
      },
    },
    async ({ body, account }) => {
      const changed = await db
        .updateTable('acknowledgement')
        .set(body)
        .returningAll()
        .executeTakeFirstOrThrow();
      await recordAudit(db, account, 'changed-acknowledgement', body.isOn ? 'On' : 'Off');
      return changed;
    },
  );

  app.post(
    '/api/leads/messages/preview',
    {
      config: { access: ['counsellor'], ignoresIdempotencyKey: true },
      schema: {
        summary: 'Fill a message in for each of some leads, and say who cannot be sent it',
        body: messagePreview,
        response: { 200: z.object({ items: z.array(filledMessage) }) },
      },
    },
    async ({ body: { channel, ...message }, account }) => ({
      items: await compose(db, config.siteUrl, WAYS_TO_LEADS[channel], message, await viewerOf(db, account)),
    }),
  );

  app.post(
    '/api/leads/mail',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'Mail some leads, each on their own. Those who may not be mailed are left out',
        body: messageToLeads,
        response: {
          200: z.object({
            queued: z.int(),
            leftOut: z.array(filledMessage.pick({ leadId: true, refusal: true })),
          }),
        },
      },
    },
    async ({ body, account }) => {
      const viewer = await viewerOf(db, account);
      const leftOut = await db
        .transaction()
        .execute((transaction) => mailLeads(transaction, context, body, viewer));
      return { queued: new Set(body.ids).size - leftOut.length, leftOut };
    },
  );
};
