import {
  documentData,
  formSchema,
  idParams,
  itemVersion,
  SETTING_FIELDS,
  settingsChange,
  storedSettings,
} from '@parkota/api-contract';
import { group } from '@parkota/contract/fields';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { listVersions, readVersionWords } from '../publishing/versions';
import { changeSettings, readSettings } from './settings';
import { SETTINGS } from './tables';

export const settingsRoutes: Routes = async (app, { db }) => {
  const response = { 200: storedSettings };

  app.get('/api/settings', { schema: { summary: "The site's settings", response } }, () => readSettings(db));

  app.get(
    '/api/settings/form',
    { schema: { summary: "The settings' fields, for a form", response: { 200: formSchema } } },
    () => ({ ...group('Settings', SETTING_FIELDS) }),
  );

  app.patch(
    '/api/settings',
    { schema: { summary: 'Change some of the settings', body: settingsChange, response } },
    ({ account, body }) =>
      db.transaction().execute(async (transaction) => {
        await changeSettings(transaction, account, body);
        return readSettings(transaction);
      }),
  );

  app.get(
    '/api/settings/versions',
    {
      schema: { summary: 'The saves of the settings, newest first', response: { 200: z.array(itemVersion) } },
    },
    () => listVersions(db, SETTINGS, SETTINGS.id),
  );

  app.get(
    '/api/settings/versions/:version',
    {
      schema: {
        summary: 'The settings as they were saved. PATCH them to restore that version',
        params: z.object({ version: idParams.shape.id }),
        response: { 200: documentData },
      },
    },
    ({ params }) => readVersionWords(db, SETTINGS, SETTINGS.id, params.version),
  );
};
