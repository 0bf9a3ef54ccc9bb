import {
  filledMessage,
  idParams,
  leadMessage,
  newWhatsappMessage,
  templatePreview,
  templateToLeads,
  whatsappChat,
  whatsappFile,
  whatsappTemplate,
} from '@parkota/api-contract';
import { z } from 'zod';
import { viewerOf } from '../../leads/viewer';
import type { Routes } from '../../platform/context';
import { readMessage } from '../to-leads/thread';
import { showTemplate } from './fill-template';
import { listNumbers, requireNewestNumber } from './numbers';
import { readTemplates } from './templates';
import { chooseTemplate, draftForMany, draftTemplate, writeToMany } from './write-template';
import { describeChat, listSendable, writeToOne } from './write-to-one';

const config = { access: ['counsellor' as const] };
const leftOut = filledMessage.pick({ leadId: true, refusal: true });

export const whatsappRoutes: Routes = async (app, context) => {
  const { db } = context;

  app.get(
    '/api/whatsapp',
    {
      config,
      schema: {
        summary: 'Say whether a WhatsApp number is connected',
        response: { 200: whatsappChat.pick({ isConnected: true }) },
      },
    },
    async () => ({ isConnected: (await listNumbers(db)).length > 0 }),
  );

  app.get(
    '/api/whatsapp/templates',
    {
      config,
      schema: {
        summary: 'List the WhatsApp templates that Meta has approved',
        response: { 200: z.object({ items: z.array(whatsappTemplate) }) },
      },
    },
    async () => ({
      items: (await readTemplates(context, await requireNewestNumber(db), 0)).map(showTemplate),
    }),
  );

  app.get(
    '/api/leads/:id/whatsapp',
    {
      config,
      schema: {
        summary: 'Say whether, and for how long, a lead can be written to on WhatsApp',
        params: idParams,
        response: { 200: whatsappChat },
      },
    },
    async ({ params, account }) => describeChat(context, params.id, await viewerOf(db, account)),
  );

  app.get(
    '/api/leads/:id/whatsapp/files',
    {
      config,
      schema: {
        summary: 'List the syllabus and the receipts that a lead can be sent',
        params: idParams,
        response: { 200: z.object({ items: z.array(whatsappFile) }) },
      },
    },
    async ({ params, account }) => ({
      items: await listSendable(context, params.id, await viewerOf(db, account)),
    }),
  );

  app.post(
    '/api/leads/:id/messages',
    {
      config,
      schema: {
        summary: 'Send a lead a WhatsApp message. A 409 says why it cannot be sent',
        params: idParams,
        body: newWhatsappMessage,
        response: { 201: leadMessage },
      },
    },
    async ({ params, body, account }, reply) => {
      const id = await writeToOne(context, params.id, body, await viewerOf(db, account));
      return reply.code(201).send(await readMessage(db, id));
    },
  );

  app.post(
    '/api/leads/whatsapp/preview',
    {
      config: { ...config, ignoresIdempotencyKey: true },
      schema: {
        summary: 'Fill a WhatsApp template in for each of some leads, and count those who would be sent it',
        body: templateToLeads,
        response: { 200: templatePreview },
      },
    },
    async ({ body: { ids, template }, account }) => {
      const choice = await chooseTemplate(context, template, ids.length);
      const draft = ids.length === 1 ? draftTemplate : draftForMany;
      const drafts = await draft(context, ids, choice, await viewerOf(db, account));
      return {
        count: drafts.filter(({ refusal }) => !refusal).length,
        items: drafts.map((one) => ({ ...one, subject: '', to: one.refusal ? null : one.to })),
      };
    },
  );

  app.post(
    '/api/leads/whatsapp',
    {
      config,
      schema: {
        summary: 'Send some leads a WhatsApp template, four a second. Those who may not have it are left out',
        body: templateToLeads,
        response: { 200: z.object({ queued: z.int(), leftOut: z.array(leftOut) }) },
      },
    },
    async ({ body, account }) => {
      const outcomes = await writeToMany(context, body, await viewerOf(db, account));
      const refused = outcomes.filter(({ refusal }) => refusal);
      return { queued: outcomes.length - refused.length, leftOut: refused };
    },
  );
};
