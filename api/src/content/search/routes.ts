import { searchAnswer, searchQuery } from '@parkota/api-contract';
import type { Routes } from '../../platform/context';
import { readVersion } from '../site/snapshot';
import { indexPages } from './index-pages';
import { searchSite } from './search-site';

export const searchRoutes: Routes = async (app, context) => {
  // The first search after a change of content indexes the pages that changed, and the others wait for it.
  let indexed: { version: string; done: Promise<void> } | undefined;
  async function catchUp(): Promise<void> {
    const version = await readVersion(context);
    if (indexed?.version !== version) indexed = { version, done: indexPages(context.db) };
    await indexed.done.catch((error: unknown) => {
      indexed = undefined;
      throw error;
    });
  }

  app.get(
    '/api/search',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Search the published pages, posts and bulletins',
        querystring: searchQuery,
        response: { 200: searchAnswer },
      },
    },
    async ({ query }) => {
      await catchUp();
      return searchSite(context.db, query.q);
    },
  );
};
