import type { Routes } from '../platform/context';
import { deskRoutes } from './desk/routes';
import { inboxRoutes } from './inbox/routes';
import { privacyRoutes } from './privacy/routes';
import { mergeSplitRoutes } from './merge-split/routes';

/** What staff do with leads. What visitors send comes in by intake/routes.ts. */
export const leadRoutes: Routes = async (app, context) => {
  app.addHook('preHandler', () => context.events.settle());
  for (const routes of [inboxRoutes, deskRoutes, mergeSplitRoutes, privacyRoutes]) await routes(app, context);
};
