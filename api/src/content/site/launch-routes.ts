import { company, companyAnswers, confirmation, launchChecklist, prose } from '@parkota/api-contract';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { changeSite } from '../documents/addresses';
import { removeSampleFiles } from '../media';
import { confirmClaims, readChecklist, removeSamples } from './launch';
import { answerCompany, readCompany } from './launch-company';
import { readWholeClaim } from './launch-wording';

export const launchRoutes: Routes = async (app, context) => {
  const response = { 200: launchChecklist };

  app.get(
    '/api/launch',
    { schema: { summary: 'The samples, claims and unset settings that remain', response } },
    () => readChecklist(context),
  );

  app.get(
    '/api/launch/company',
    {
      schema: {
        summary: 'What the company might sell, with the pages about each',
        response: { 200: company },
      },
    },
    () => readCompany(context.db),
  );

  app.put(
    '/api/launch/company',
    {
      schema: {
        summary: "Give the site's name, and hide or show the pages of what the company sells",
        body: companyAnswers,
        response: { 200: company },
      },
    },
    async ({ account, body }) => {
      await changeSite(context.db, (transaction) => answerCompany(transaction, account, body));
      return readCompany(context.db);
    },
  );

  app.get(
    '/api/launch/claims/:id',
    {
      config: { access: ['editor'] },
      schema: {
        summary: "All that a document says in the owner's name",
        params: z.object({ id: z.string().max(200) }),
        response: { 200: prose },
      },
    },
    ({ params }) => readWholeClaim(context, params.id),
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
