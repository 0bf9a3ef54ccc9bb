import { enquiryParams, idParams, personExport } from '@parkota/api-contract';
import { KEPT_AFTER_ERASURE } from '@parkota/api-contract/rules/fees';
import { z } from 'zod';
import { recordAudit } from '../platform/audit/audit';
import type { Routes } from '../platform/context';
import { NO_CONTENT } from '../platform/http/no-content';
import { changingPlaces } from '../desk/demos/places';
import { readLead } from '../desk/read-lead';
import { emptySpam, eraseLead, eraseSpam } from './erase';
import { PERSONAL_DATA } from './rooms';
import { exporterOf, viewerOf } from '../leads/viewer';

const NOTHING_MORE = {
  receipts: [],
  paymentClaims: [],
  removedContacts: [],
  cancelledWins: [],
  admissions: [],
  messages: [],
  bookings: [],
  files: [],
  attachedFiles: [],
  asContact: [],
  whatsappIds: [],
  advertising: { browsers: [], stagesToldToMeta: [] },
};

/** Erasing cannot be undone, so it is the owner's alone. */
export const privacyRoutes: Routes = async (app, context) => {
  const { db, storage } = context;
  app.get(
    '/api/leads/:id/export',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'Export all that is held about one person',
        params: idParams,
        response: { 200: personExport },
      },
    },
    async ({ params: { id }, account }, reply) => {
      const held = { ...NOTHING_MORE, ...(await readLead(db, id, await exporterOf(db, account))) };
      for (const room of PERSONAL_DATA) Object.assign(held, await room.export?.(db, id, storage));
      await recordAudit(db, account, 'exported-lead', `Lead ${id}`);
      return reply.header('content-disposition', `attachment; filename="lead-${id}.json"`).send(held);
    },
  );

  app.delete(
    '/api/leads/:id',
    {
      schema: {
        summary: 'Erase a person, with their spam',
        description: KEPT_AFTER_ERASURE,
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ params, account }, reply) => {
      const viewer = await viewerOf(db, account);
      await db
        .transaction()
        .execute((transaction) =>
          changingPlaces(transaction, context, () => eraseLead(transaction, params.id, viewer)),
        );
      return reply.code(204).send();
    },
  );

  app.delete(
    '/api/spam',
    { schema: { summary: 'Erase all that is under Spam', response: { 200: z.object({ erased: z.int() }) } } },
    async ({ account }) => ({ erased: await emptySpam(db, await viewerOf(db, account)) }),
  );

  app.delete(
    '/api/enquiries/:id',
    {
      schema: { summary: 'Erase an enquiry that is under Spam', params: enquiryParams, response: NO_CONTENT },
    },
    async ({ params, account }, reply) => {
      const viewer = await viewerOf(db, account);
      await db.transaction().execute((transaction) => eraseSpam(transaction, params.id, viewer));
      return reply.code(204).send();
    },
  );
};
