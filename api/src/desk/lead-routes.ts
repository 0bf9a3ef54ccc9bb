import {
  assignee,
  bulkChange,
  chatCode,
  chatOrigin,
  handOver,
  idParams,
  lead,
  leadContact,
  leadCorrection,
  leadPage,
  noteParams,
  oneLeadChange,
  skippedLead,
  walkIn,
} from '@parkota/api-contract';
import { z } from 'zod';
import { changingSeats } from '../admissions/seats';
import { listAssignees } from '../leads/assignees';
import { readChat } from '../leads/chat-codes/read-chat';
import { contactsOf } from '../leads/contacts';
import { readContact } from '../leads/intake/read-enquiry';
import { mayOpen, viewerOf } from '../leads/viewer';
import type { Routes } from '../platform/context';
import { HttpError } from '../platform/http/errors';
import { NO_CONTENT } from '../platform/http/no-content';
import { addWalkIn } from './add-walk-in';
import { changeLead, changeLeads } from './change-leads';
import { correctLead } from './correct-lead';
import { handOverLeads } from './hand-over';
import { followMerges, leadsWith, readChangedLead, readLead, withSimilar } from './read-lead';
import { removeNote } from './remove-note';

const config = { access: ['counsellor' as const] };

export const leadRoutes: Routes = async (app, { db }) => {
  const response = { 200: leadPage };

  app.get(
    '/api/leads/assignees',
    {
      config,
      schema: { summary: 'List those to whom a lead can be assigned', response: { 200: z.array(assignee) } },
    },
    () => listAssignees(db),
  );

  app.get(
    '/api/leads/known',
    {
      config,
      schema: {
        summary: 'List the leads that have a phone or an email, as before adding one',
        querystring: leadContact.omit({ name: true }),
        response: { 200: z.array(lead) },
      },
    },
    async ({ query, account }) =>
      leadsWith(db, await viewerOf(db, account), contactsOf(readContact(query.email, query.phone))),
  );

  app.get(
    '/api/leads/:id',
    {
      config,
      schema: {
        summary: 'Read a lead, with its enquiries and its history',
        description: 'For a lead that is merged into another, the answer is that other.',
        params: idParams,
        response,
      },
    },
    async ({ params, account }) => {
      const viewer = await viewerOf(db, account);
      return withSimilar(db, await readLead(db, await followMerges(db, params.id), viewer), viewer);
    },
  );

  app.post(
    '/api/leads/chat-code',
    {
      config: { ...config, ignoresIdempotencyKey: true },
      schema: {
        summary: "Read a chat's course, source and campaign from its first message, and store nothing",
        body: z.object({ chatCode }),
        response: { 200: chatOrigin },
      },
    },
    ({ body }) => readChat(db, body.chatCode),
  );

  app.post(
    '/api/leads',
    {
      config,
      schema: {
        summary: 'Add a lead who came in, phoned or began a chat',
        description:
          'A `chatCode` fills in the course, source and campaign, where they are left out. Its source also replaces `walk-in` and `whatsapp`. A code that is not known is kept among the answers.',
        body: walkIn,
        response: { 201: leadPage },
      },
    },
    async ({ body, account }, reply) => {
      const viewer = await viewerOf(db, account);
      const id = await db.transaction().execute((transaction) => addWalkIn(transaction, body, viewer));
      const added = await readChangedLead(db, id, viewer);
      if (!mayOpen(viewer, added)) {
        throw new HttpError(
          403,
          `This phone or email is known, and ${added.assigneeName ?? 'the owner'} looks after it. What you entered is saved, and has been passed on.`,
        );
      }
      return reply.code(201).send(added);
    },
  );

  app.patch(
    '/api/leads/:id',
    {
      config,
      schema: { summary: 'Change a lead, or add a note', params: idParams, body: oneLeadChange, response },
    },
    async ({ params: { id }, body, account }, reply) => {
      const viewer = await viewerOf(db, account);
      await changingSeats(db, reply, (transaction) => changeLead(transaction, id, body, viewer));
      return readChangedLead(db, id, viewer);
    },
  );

  app.patch(
    '/api/leads',
    {
      config,
      schema: {
        summary: 'Change many leads',
        description:
          'A status skips the leads that are Won, and a follow-up those that are do-not-contact. A 200 lists them. All the others change, or none does.',
        body: bulkChange,
        response: { ...NO_CONTENT, 200: z.object({ skipped: z.array(skippedLead) }) },
      },
    },
    async ({ body: { ids, ...change }, account }, reply) => {
      const viewer = await viewerOf(db, account);
      const skipped = await changingSeats(db, reply, (transaction) =>
        changeLeads(transaction, ids, change, viewer),
      );
      return skipped.length > 0 ? { skipped } : reply.code(204).send(undefined);
    },
  );

  app.post(
    '/api/people/:id/hand-over',
    {
      schema: {
        summary: "Give all of one person's leads to another",
        params: idParams,
        body: handOver,
        response: { 200: z.object({ handed: z.int() }) },
      },
    },
    async ({ params, body, account }) => ({
      handed: await handOverLeads(db, params.id, body.toId, await viewerOf(db, account)),
    }),
  );

  app.put(
    '/api/leads/:id/details',
    {
      config,
      schema: {
        summary: "Correct a lead's name, phone and email",
        params: idParams,
        body: leadCorrection,
        response,
      },
    },
    async ({ params: { id }, body, account }) => {
      const viewer = await viewerOf(db, account);
      await db.transaction().execute((transaction) => correctLead(transaction, id, body, viewer));
      return readChangedLead(db, id, viewer);
    },
  );

  app.delete(
    '/api/leads/:id/notes/:noteId',
    {
      config,
      schema: { summary: 'Remove a note, as its writer or the owner', params: noteParams, response },
    },
    async ({ params: { id, noteId }, account }) => {
      const viewer = await viewerOf(db, account);
      await db.transaction().execute((transaction) => removeNote(transaction, id, noteId, viewer));
      return readChangedLead(db, id, viewer);
    },
  );
};
