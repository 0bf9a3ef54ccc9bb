import { readFile } from 'node:fs/promises';
import {
  idParams,
  listedRedirect,
  newRedirect,
  redirect,
  redirectList,
  redirectListReport,
  redirectRequest,
} from '@parkota/api-contract';
import { MB } from '@parkota/api-contract/rules/uploads';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { decodeText } from '../../platform/decode-text';
import { invalid } from '../../platform/http/errors';
import { leavesPagesAlone } from '../../platform/http/leaves-pages-alone';
import { NO_CONTENT } from '../../platform/http/no-content';
import { acceptForms, readRawForm } from '../media/read-form';
import { addList } from './add-list';
import { addRedirect, changeRedirect, noSuchRedirect } from './add-redirects';
import { listRedirects } from './list-redirects';
import { missingAddressRoutes } from './missing-routes';
import { problemOf } from './plan-redirects';
import { readSiteAddresses } from './site-addresses';

const config = { access: WRITERS };
const LIST_FILE = { file: { maxBytes: 4 * MB, tooLarge: 'A list of redirects may be at most 4 MB.' } };

export const redirectRoutes: Routes = async (app, context) => {
  const { db } = context;
  await acceptForms(app);
  await app.register(leavesPagesAlone(missingAddressRoutes), context);

  app.get(
    '/api/redirects',
    {
      config,
      schema: {
        summary: "List the owner's redirects",
        response: { 200: z.object({ items: z.array(listedRedirect) }) },
      },
    },
    async () => {
      const site = await readSiteAddresses(db);
      return { items: (await listRedirects(db)).map((one) => ({ ...one, problem: problemOf(site, one) })) };
    },
  );

  app.post(
    '/api/redirects',
    {
      config,
      schema: {
        summary: 'Send visitors from an old address to a new one',
        body: redirectRequest,
        response: { 201: redirect },
      },
    },
    async ({ body }, reply) => reply.code(201).send(await addRedirect(context, body)),
  );

  app.put(
    '/api/redirects/:id',
    {
      config,
      schema: {
        summary: 'Change where a redirect leads',
        params: idParams,
        body: newRedirect.pick({ to: true }),
        response: { 200: redirect },
      },
    },
    ({ params, body }) => changeRedirect(context, params.id, body.to),
  );

  app.post(
    '/api/redirects/list',
    {
      config,
      schema: {
        summary: 'Add the redirects of a pasted list that can be had',
        body: redirectList,
        response: { 200: redirectListReport },
      },
    },
    ({ body }) => addList(context, body.list),
  );

  app.post(
    '/api/redirects/file',
    {
      config,
      schema: {
        summary: 'Add the redirects of a CSV or text file that can be had',
        description: 'Multipart. Files: file.',
        response: { 200: redirectListReport },
      },
    },
    async (request) => {
      const { file } = (await readRawForm(request, context, LIST_FILE)).files;
      const { text } = file ? decodeText(await readFile(file)) : {};
      if (text === undefined || text.includes('\0'))
        throw invalid({ file: 'This is not a text file. Save the list as "CSV UTF-8", and choose that.' });
      return addList(context, text);
    },
  );

  app.delete(
    '/api/redirects/:id',
    { config, schema: { summary: 'Remove a redirect', params: idParams, response: NO_CONTENT } },
    async ({ params }, reply) => {
      const removed = await db
        .deleteFrom('redirects')
        .where('id', '=', params.id)
        .returning('id')
        .executeTakeFirst();
      if (!removed) throw noSuchRedirect();
      return reply.code(204).send();
    },
  );
};
