import {
  contactAttempt,
  dealChange,
  idParams,
  leadFilters,
  leadPage,
  openValue,
  personInput,
  personParams,
  tagChange,
  type Account,
  type LeadPage,
} from '@parkota/api-contract';
import { z } from 'zod';
import { viewerOf, type Viewer } from '../../leads/viewer';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { NO_CONTENT } from '../../platform/http/no-content';
import { readChangedLead } from '../read-lead';
import { matchingLeads } from '../views/matching';
import { attachmentRoutes } from './attachment-routes';
import { changeDeal } from './change-deal';
import { sumOpenValue } from './companies';
import { addPerson, changePerson, contactPerson, removePerson } from './people';
import { listTags, tagLeads } from './tag-leads';

const config = { access: ['counsellor' as const] };
const response = { 200: leadPage };

export const dealRoutes: Routes = async (app, context) => {
  const { db } = context;
  await app.register(attachmentRoutes, context);

  async function changing(
    id: number,
    account: Account,
    work: (transaction: Db, viewer: Viewer) => Promise<void>,
  ): Promise<LeadPage> {
    const viewer = await viewerOf(db, account);
    await db.transaction().execute((transaction) => work(transaction, viewer));
    return readChangedLead(db, id, viewer);
  }

  app.get(
    '/api/leads/open-value',
    {
      schema: {
        summary: 'Add up the expected values of the open leads, or of those that a filter finds',
        querystring: leadFilters,
        response: { 200: openValue },
      },
    },
    async ({ query, account }) => sumOpenValue(matchingLeads(db, query, await viewerOf(db, account))),
  );

  app.patch(
    '/api/leads/:id/deal',
    {
      config,
      schema: {
        summary: "Change a lead's company or expected value",
        params: idParams,
        body: dealChange,
        response,
      },
    },
    ({ params: { id }, body, account }) =>
      changing(id, account, (transaction, viewer) => changeDeal(transaction, id, body, viewer)),
  );

  app.get(
    '/api/leads/tags',
    {
      config,
      schema: {
        summary: 'List the 300 commonest tags',
        response: { 200: z.object({ items: z.array(z.object({ tag: z.string(), leads: z.int() })) }) },
      },
    },
    async ({ account }) => ({ items: await listTags(db, await viewerOf(db, account)) }),
  );

  app.post(
    '/api/leads/tags',
    {
      config,
      schema: { summary: 'Add tags to leads, or take some off', body: tagChange, response: NO_CONTENT },
    },
    async ({ body, account }, reply) => {
      const viewer = await viewerOf(db, account);
      await db.transaction().execute((transaction) => tagLeads(transaction, body, viewer));
      return reply.code(204).send(undefined);
    },
  );

  app.post(
    '/api/leads/:id/people',
    {
      config,
      schema: {
        summary: 'Add a further contact to a lead, such as a parent',
        params: idParams,
        body: personInput,
        response: { 201: leadPage },
      },
    },
    async ({ params: { id }, body, account }, reply) =>
      reply
        .code(201)
        .send(await changing(id, account, (transaction, viewer) => addPerson(transaction, id, body, viewer))),
  );

  app.patch(
    '/api/leads/:id/people/:personId',
    {
      config,
      schema: {
        summary: 'Correct a further contact',
        params: personParams,
        body: personInput.partial(),
        response,
      },
    },
    ({ params, body, account }) =>
      changing(params.id, account, (transaction, viewer) => changePerson(transaction, params, body, viewer)),
  );

  app.delete(
    '/api/leads/:id/people/:personId',
    { config, schema: { summary: 'Remove a further contact', params: personParams, response } },
    ({ params, account }) =>
      changing(params.id, account, (transaction, viewer) => removePerson(transaction, params, viewer)),
  );

  app.post(
    '/api/leads/:id/people/:personId/contacts',
    {
      config,
      schema: {
        summary: 'Note a call, a chat or a mail to a further contact',
        params: personParams,
        body: contactAttempt.pick({ channel: true }),
        response,
      },
    },
    ({ params, body, account }) =>
      changing(params.id, account, (transaction, viewer) =>
        contactPerson(transaction, params, body.channel, viewer),
      ),
  );
};
