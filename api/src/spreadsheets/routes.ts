import type { Routes } from '../platform/context';
import { exportRoutes } from './export/routes';
import { importRoutes } from './import/routes';

export const spreadsheetRoutes: Routes = async (app, context) => {
  await exportRoutes(app, context);
  await app.register(importRoutes, context);
};
