import type { Routes } from '../platform/context';
import { deliveryRoutes } from './delivery-routes';
import { mailRoutes } from './mail/routes';
import { noticeRoutes } from './notice-routes';
import { appRoutes } from './push/app-routes';
import { pushRoutes } from './push/routes';

export const messageRoutes: Routes = async (app, context) => {
  for (const routes of [deliveryRoutes, mailRoutes, noticeRoutes, appRoutes, pushRoutes]) {
    await app.register(routes, context);
  }
};
