import { priceList } from '@parkota/api-contract';
import type { Routes } from '../../platform/context';
import { readLists } from '../site/lists';
import { readCoursePrices } from './course-prices';

export const priceRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/prices',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: {
        summary: 'The prices of courses, and of batches that have their own',
        response: { 200: priceList },
      },
    },
    async () => {
      const courses = [...(await readCoursePrices(db))].map(([interest, price]) => ({
        ...price,
        interest,
        batchId: null,
      }));
      const batches = (await readLists(db)).batches.flatMap(({ id, interest, price }) =>
        price ? { ...price, interest, batchId: id } : [],
      );
      return { items: [...courses, ...batches] };
    },
  );
};
