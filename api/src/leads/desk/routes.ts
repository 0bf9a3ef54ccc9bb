import {
  assignee,
  bulkChange,
  callOutcome,
  contactAttempt,
  timestamp,
  idParams,
  lead,
  leadChange,
  leadContact,
  noteParams,
  leadCorrection,
  leadPage,
  walkIn,
} from '@parkota/api-contract';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { NO_CONTENT } from '../../platform/http/no-content';
import { contactsOf } from '../contacts';
import { readContact } from '../intake/read-enquiry';
import { mayOpen } from '../sharing/permissions';
import { changingSeats } from '../wins/seats';
import { addWalkIn } from './add-walk-in';
import { listAssignees } from './assignees';
import { recordOutcome } from './call-outcome';
import { changeLeads, recordContact } from './change-leads';
import { correctLead } from './correct-lead';
import { followMerges, leadsWith, readLeadPage } from './read-lead';
import { removeNote } from './remove-note';

export const deskRoutes: Routes = async (app, { db }) => {
  const response = { 200: leadPage };

  app.get(
    '/api/leads/assignees',
    {
      config: { access: ['counsellor'] },
      schema: { summary: 'List those to whom a lead can be assigned', response: { 200: z.array(assignee) } },
    },
    () => listAssignees(db),
  );

  app.get(
    '/api/leads/known',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'List the leads that have a phone or an email, as before adding a walk-in',
        querystring: leadContact.omit({ name: true }),
        response: { 200: z.array(lead) },
      },
    },
    ({ query, account }) => leadsWith(db, account, contactsOf(readContact(query.email, query.phone))),
  );

  app.get(
    '/api/leads/:id',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'Read a lead, with its enquiries and its history',
        description: 'For a lead that was merged away, the answer is the one that took it.',
        params: idParams,
        response,
      },
    },
    async ({ params, account }) => readLeadPage(db, await followMerges(db, params.id), account),
  );

  app.post(
    '/api/leads',
    {
      config: { access: ['counsellor'] },
      schema: { summary: 'Add a walk-in', body: walkIn, response: { 201: leadPage } },
    },
    async ({ body, account }, reply) => {
      const id = await db.transaction().execute((transaction) => addWalkIn(transaction, body, account));
      const added = await readLeadPage(db, id, account);
      if (!mayOpen(account, added)) {
        throw new HttpError(
          403,
          `This person is known, and ${added.assigneeName} looks after them. What you entered is on that lead.`,
        );
      }
      return reply.code(201).send(added);
    },
  );

  app.patch(
    '/api/leads/:id',
    {
      config: { access: ['counsellor'] },
      schema: { summary: 'Change a lead, or add a note', params: idParams, body: leadChange, response },
    },
    async ({ params: { id }, body, account }, reply) => {
      await changingSeats(db, reply, (transaction) => changeLeads(transaction, [id], body, account));
      return readLeadPage(db, id, account);
    },
  );

  app.patch(
    '/api/leads',
    {
      config: { access: ['counsellor'] },
      schema: { summary: 'Change many leads: all of them, or none', body: bulkChange, response: NO_CONTENT },
    },
    async ({ body: { ids, ...change }, account }, reply) => {
      await changingSeats(db, reply, (transaction) => changeLeads(transaction, ids, change, account));
      return reply.code(204).send();
    },
  );

  app.put(
    '/api/leads/:id/details',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: "Correct a lead's name, phone and email",
        params: idParams,
        body: leadCorrection,
        response,
      },
    },
    async ({ params: { id }, body, account }) => {
      await db.transaction().execute((transaction) => correctLead(transaction, id, body, account));
      return readLeadPage(db, id, account);
    },
  );

  app.delete(
    '/api/leads/:id/notes/:noteId',
    {
      config: { access: ['counsellor'] },
      schema: { summary: 'Remove a note, as its writer or the owner', params: noteParams, response },
    },
    async ({ params: { id, noteId }, account }) => {
      await db.transaction().execute((transaction) => removeNote(transaction, id, noteId, account));
      return readLeadPage(db, id, account);
    },
  );

  app.post(
    '/api/leads/:id/outcome',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'Note how a call went, and get a time to propose for the follow-up',
        params: idParams,
        body: z.object({ outcome: callOutcome }),
        response: { 200: z.object({ proposedFollowUpAt: timestamp.nullable() }) },
      },
    },
    async ({ params: { id }, body, account }) => {
      const proposed = await db
        .transaction()
        .execute((transaction) => recordOutcome(transaction, id, body.outcome, account));
      return { proposedFollowUpAt: proposed?.toISOString() ?? null };
    },
  );

  app.post(
    '/api/leads/:id/contacts',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'Note a call, a chat or a mail to a lead',
        params: idParams,
        body: contactAttempt,
        response,
      },
    },
    async ({ params: { id }, body, account }) => {
      await db
        .transaction()
        .execute((transaction) => recordContact(transaction, id, body.channel, account, { note: body.text }));
      return readLeadPage(db, id, account);
    },
  );
};
