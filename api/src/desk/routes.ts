import type { Routes } from '../platform/context';
import { admissionRoutes } from './admission-routes';
import { contactRoutes } from './contact-routes';
import { leadRoutes } from './lead-routes';
import { mergingRoutes } from './merging/routes';
import { paymentRoutes } from './payment-routes';
import { sharingRoutes } from './sharing/routes';
import { threadRoutes } from './thread/routes';
import { viewRoutes } from './views/routes';
import { winRoutes } from './win-routes';

/** What staff do with leads. */
export const deskRoutes: Routes = async (app, context) => {
  app.addHook('preHandler', () => context.outbox.catchUp());
  for (const routes of [
    viewRoutes,
    leadRoutes,
    contactRoutes,
    threadRoutes,
    mergingRoutes,
    sharingRoutes,
    winRoutes,
    admissionRoutes,
    paymentRoutes,
  ])
    await routes(app, context);
};
