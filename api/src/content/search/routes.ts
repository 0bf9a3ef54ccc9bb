import { CATCHING_UP_HEADER, searchAnswer, searchQuery } from '@parkota/api-contract';
import type { Routes } from '../../platform/context';
import { searchSite } from './finding/search-site';

export const searchRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/search',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Search the published pages, posts, bulletins, events and questions',
        querystring: searchQuery,
        response: { 200: searchAnswer },
      },
    },
    async ({ query }, reply) => {
      const answer = await searchSite(db, query.q, query.language);
      if (answer.isIndexing) reply.header(CATCHING_UP_HEADER, 'true');
      return answer;
    },
  );
};
