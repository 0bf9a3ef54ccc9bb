import type { Routes } from '../platform/context';
import { deliveryRoutes } from './delivery-routes';
import { feeMessageRoutes } from './fees/routes';
import { mailRoutes } from './mail/routes';
import { noticeRoutes } from './notice-routes';
import { appRoutes } from './push/app-routes';
import { pushRoutes } from './push/routes';
import { toLeadRoutes } from './to-leads/routes';
import { unsubscribeRoutes } from './to-leads/unsubscribe-routes';
import { privateFileRoutes } from './whatsapp/file-routes';
import { whatsappRoutes } from './whatsapp/routes';

export const messageRoutes: Routes = async (app, context) => {
  for (const routes of [
    deliveryRoutes,
    feeMessageRoutes,
    mailRoutes,
    noticeRoutes,
    appRoutes,
    pushRoutes,
    toLeadRoutes,
    unsubscribeRoutes,
    privateFileRoutes,
    whatsappRoutes,
  ]) {
    await app.register(routes, context);
  }
};
