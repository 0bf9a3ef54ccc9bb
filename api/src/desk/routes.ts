import type { Routes } from '../platform/context';
import { admissionRoutes } from './admission-routes';
import { contactRoutes } from './contact-routes';
import { dealRoutes } from './deals/routes';
import { demoRoutes } from './demos/routes';
import { leadRoutes } from './lead-routes';
import { mergingRoutes } from './merging/routes';
import { paymentRoutes } from './payment-routes';
import { planRoutes } from './plans/routes';
import { sharingRoutes } from './sharing/routes';
import { threadRoutes } from './thread/routes';
import { todayRoutes } from './today/routes';
import { viewRoutes } from './views/routes';
import { winRoutes } from './win-routes';

/** What staff do with leads. */
export const deskRoutes: Routes = async (app, context) => {
  app.addHook('preHandler', () => context.outbox.catchUp());
  for (const routes of [
    viewRoutes,
    todayRoutes,
    planRoutes,
    leadRoutes,
    contactRoutes,
    dealRoutes,
    threadRoutes,
    demoRoutes,
    mergingRoutes,
    sharingRoutes,
    winRoutes,
    admissionRoutes,
    paymentRoutes,
  ])
    await routes(app, context);
};
