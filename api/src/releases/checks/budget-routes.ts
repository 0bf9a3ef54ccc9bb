import { scriptBudget } from '@parkota/api-contract';
import type { Routes } from '../../platform/context';
import { readBudget, setBudget } from './budget';

export const budgetRoutes: Routes = async (app, { db }) => {
  const response = { 200: scriptBudget };

  app.get(
    '/api/script-budget',
    { schema: { summary: 'The most compressed script that a deploy may give a public page', response } },
    () => readBudget(db),
  );

  app.put(
    '/api/script-budget',
    { schema: { summary: 'Change that budget. What is live stays live', body: scriptBudget, response } },
    ({ account, body }) => setBudget(db, account, body.kilobytes),
  );
};
