import { assignment, deskSettings, idParams, ownDesk, presence } from '@parkota/api-contract';
import { recordAudit } from '../../platform/audit/audit';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { readRules, saveRules } from './assignment';
import { readDeskSettings, readOwnDesk } from '../../leads/desk-settings';

export const sharingRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/assignment',
    { schema: { summary: 'Read the rules that share out new leads', response: { 200: assignment } } },
    async () => ({ rules: await readRules(db) }),
  );

  app.put(
    '/api/assignment',
    {
      schema: {
        summary: 'Replace the rules that share out new leads',
        description:
          'The first rule that matches, and has someone who is not away, gives a lead to its people in turn.',
        body: assignment,
        response: { 200: assignment },
      },
    },
    ({ body, account }) =>
      db.transaction().execute(async (transaction) => {
        await saveRules(transaction, body.rules);
        await recordAudit(transaction, account, 'changed-assignment');
        return { rules: await readRules(transaction) };
      }),
  );

  app.put(
    '/api/desk/away/:id',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'Say whether someone is away, and so gets no new leads. A counsellor can for themselves',
        params: idParams,
        body: presence.pick({ isAway: true }),
        response: { 200: presence },
      },
    },
    ({ params: { id }, body, account }) => {
      if (account.role !== 'owner' && account.id !== id)
        throw new HttpError(403, 'Only the owner can say that someone else is away.');
      return db
        .updateTable('accounts')
        .set(body)
        .where('id', '=', id)
        .returning(['id', 'username', 'isAway'])
        .executeTakeFirstOrThrow(() => new HttpError(404, 'This person is not on the staff.'));
    },
  );

  app.get(
    '/api/desk',
    {
      schema: {
        summary: "Read the desk's hours, its limit and what staff may do",
        response: { 200: deskSettings },
      },
    },
    () => readDeskSettings(db),
  );

  app.patch(
    '/api/desk',
    {
      schema: {
        summary: "Change some of the desk's settings",
        body: deskSettings.partial(),
        response: { 200: deskSettings },
      },
    },
    async ({ body, account }) => {
      if (Object.keys(body).length > 0) {
        await db
          .updateTable('deskSettings')
          .set({ ...body, hours: body.hours && JSON.stringify(body.hours) })
          .execute();
        await recordAudit(db, account, 'changed-desk', Object.keys(body).join(', '));
      }
      return readDeskSettings(db);
    },
  );

  app.get(
    '/api/desk/mine',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: { summary: 'Say what the caller may do with leads', response: { 200: ownDesk } },
    },
    ({ account }) => readOwnDesk(db, account),
  );
};
