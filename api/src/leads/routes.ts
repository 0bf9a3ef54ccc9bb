import type { Routes } from '../platform/context';
import { deskRoutes } from './desk/routes';
import { inboxRoutes } from './inbox/routes';
import { privacyRoutes } from './privacy/routes';
import { mergeSplitRoutes } from './merge-split/routes';
import { sharingRoutes } from './sharing/routes';
import { callRoutes } from './sources/call-routes';
import { sourceRoutes } from './sources/routes';
import { winRoutes } from './wins/routes';

const staffRoutes: Routes = async (app, context) => {
  app.addHook('preHandler', () => context.outbox.catchUp());
  for (const routes of [
    inboxRoutes,
    deskRoutes,
    mergeSplitRoutes,
    privacyRoutes,
    sharingRoutes,
    sourceRoutes,
    winRoutes,
  ])
    await routes(app, context);
};

/** What senders call, and what staff do with leads. What visitors send comes in by intake/routes.ts. */
export const leadRoutes: Routes = async (app, context) => {
  await app.register(callRoutes, context);
  await app.register(staffRoutes, context);
};
