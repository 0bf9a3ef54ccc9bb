import { formSchema, settingsChange, siteSettings, storedSettings } from '@parkota/api-contract';
import type { Routes } from '../../platform/context';
import { formSchemaOf } from './form-schema';
import { changeSettings, readSettings } from './settings';

export const settingsRoutes: Routes = async (app, context) => {
  const { db } = context;
  const response = { 200: storedSettings };

  app.get('/api/settings', { schema: { summary: "The site's settings", response } }, () => readSettings(db));

  app.get(
    '/api/settings/form',
    { schema: { summary: "The settings' fields, for a form", response: { 200: formSchema } } },
    () => formSchemaOf(siteSettings),
  );

  app.patch(
    '/api/settings',
    { schema: { summary: 'Change some of the settings', body: settingsChange, response } },
    async ({ account, body }) => {
      await db.transaction().execute((transaction) => changeSettings(transaction, account, body));
      return readSettings(db);
    },
  );
};
