import { launchChecklist } from '@parkota/api-contract';
import type { Routes } from '../../platform/context';
import { removeUnusedMedia } from '../media';
import { readChecklist, removeSamples } from './launch';

export const launchRoutes: Routes = async (app, context) => {
  const response = { 200: launchChecklist };

  app.get(
    '/api/launch',
    { schema: { summary: 'The samples and unset settings that remain', response } },
    () => readChecklist(context),
  );

  app.delete(
    '/api/samples',
    { schema: { summary: 'Remove all sample content for good, and answer with what remains', response } },
    async ({ account }) => {
      await context.db.transaction().execute((transaction) => removeSamples(transaction, account));
      await removeUnusedMedia(context);
      return readChecklist(context);
    },
  );
};
