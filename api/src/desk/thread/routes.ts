import {
  idParams,
  messageMove,
  pastedReply,
  stampQuery,
  threadPage,
  threadQuery,
  waitingChange,
} from '@parkota/api-contract';
import { z } from 'zod';
import { readLeadRow, visibleLeads } from '../../leads/load-leads';
import { viewerOf } from '../../leads/viewer';
import { readStamp, readThread } from '../../messages/to-leads/thread';
import type { Routes } from '../../platform/context';
import { NO_CONTENT } from '../../platform/http/no-content';
import { followMerges } from '../read-lead';
import { moveMessage, pasteReply, removePasted } from './their-messages';
import { setWaiting } from './waiting';

const config = { access: ['counsellor' as const] };

export const threadRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/leads/:id/messages',
    {
      config,
      schema: {
        summary: "List a lead's latest messages, oldest first",
        description:
          'A page has 100, or up to 200 with `limit`. Give its `next` as `cursor` for earlier ones.',
        params: idParams,
        querystring: threadQuery,
        response: { 200: threadPage },
      },
    },
    async ({ params, query, account }) => {
      const { id } = await readLeadRow(db, await followMerges(db, params.id), await viewerOf(db, account));
      return readThread(db, id, query);
    },
  );

  app.get(
    '/api/messages/stamp',
    {
      config,
      schema: {
        summary: "Read a stamp that changes with each new message, and with the state of one lead's latest",
        querystring: stampQuery,
        response: { 200: z.object({ stamp: z.string() }) },
      },
    },
    async ({ query: { leadId = 0 }, account }) => {
      const lead = visibleLeads(db, await viewerOf(db, account)).where('leads.id', '=', leadId);
      return { stamp: await readStamp(db, lead.select('leads.id')) };
    },
  );

  app.post(
    '/api/leads/:id/replies',
    {
      config,
      schema: {
        summary: 'Paste what a lead wrote into their thread',
        params: idParams,
        body: pastedReply,
        response: { 201: z.object({ id: z.int() }) },
      },
    },
    async ({ params, body, account }, reply) => {
      const viewer = await viewerOf(db, account);
      const id = await db
        .transaction()
        .execute((transaction) => pasteReply(transaction, params.id, body, viewer));
      return reply.code(201).send({ id });
    },
  );

  app.delete(
    '/api/messages/:id',
    {
      config,
      schema: {
        summary: 'Remove a pasted reply, as who pasted it or the owner',
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ params, account }, reply) => {
      const viewer = await viewerOf(db, account);
      await db.transaction().execute((transaction) => removePasted(transaction, params.id, viewer));
      return reply.code(204).send(undefined);
    },
  );

  app.post(
    '/api/messages/:id/move',
    {
      config,
      schema: {
        summary: 'Move a message to another lead on the same phone',
        params: idParams,
        body: messageMove,
        response: NO_CONTENT,
      },
    },
    async ({ params, body, account }, reply) => {
      const viewer = await viewerOf(db, account);
      await db
        .transaction()
        .execute((transaction) => moveMessage(transaction, params.id, body.leadId, viewer));
      return reply.code(204).send(undefined);
    },
  );

  app.put(
    '/api/leads/:id/waiting',
    {
      config,
      schema: {
        summary: "Say that a lead's messages need no answer, or that their last one does",
        params: idParams,
        body: waitingChange,
        response: NO_CONTENT,
      },
    },
    async ({ params, body, account }, reply) => {
      const viewer = await viewerOf(db, account);
      await db.transaction().execute((transaction) => setWaiting(transaction, params.id, body, viewer));
      return reply.code(204).send(undefined);
    },
  );
};
