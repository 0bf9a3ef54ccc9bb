import { confirmation, launchChecklist } from '@parkota/api-contract';
import type { Routes } from '../../platform/context';
import { changeSite } from '../documents/addresses';
import { removeSampleFiles } from '../media';
import { confirmClaims, readChecklist, removeSamples } from './launch';

export const launchRoutes: Routes = async (app, context) => {
  const response = { 200: launchChecklist };

  app.get(
    '/api/launch',
    { schema: { summary: 'The samples, claims and unset settings that remain', response } },
    () => readChecklist(context),
  );

  app.post(
    '/api/launch/confirm',
    {
      schema: {
        summary: 'Confirm claims as they are, and answer with what remains',
        body: confirmation,
        response,
      },
    },
    async ({ account, body }) => {
      await changeSite(context.db, (transaction) => confirmClaims(transaction, account, body));
      return readChecklist(context);
    },
  );

  app.delete(
    '/api/samples',
    { schema: { summary: 'Remove all sample content for good, and answer with what remains', response } },
    async ({ account }) => {
      await context.db.transaction().execute((transaction) => removeSamples(transaction, account));
      await removeSampleFiles(context);
      return readChecklist(context);
    },
  );
};
