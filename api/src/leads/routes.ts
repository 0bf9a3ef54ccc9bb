import type { Routes } from '../platform/context';
import { deskRoutes } from './desk/routes';
import { inboxRoutes } from './inbox/routes';
import { privacyRoutes } from './privacy/routes';
import { regroupRoutes } from './merge-split/routes';

/** What staff do with leads. What visitors send comes in by intake-routes.ts. */
export const leadRoutes: Routes = async (app, context) => {
  for (const routes of [inboxRoutes, deskRoutes, regroupRoutes, privacyRoutes]) await routes(app, context);
};
