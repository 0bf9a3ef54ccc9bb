import type { PageRoute, Section } from '@parkota/contract';
import { adminRoutes } from './admin/routes';

const LIST_QUERY = ['q', 'page'];

/** One form serves both: it edits when the path has an id. */
function editorRoutes(base: string, page: PageRoute['page']): PageRoute[] {
  return [`${base}/new`, `${base}/edit/:id`].map((path) => ({ path, page, indexed: false }));
}

export const section: Section = {
  // Raise it when the API changes in a way that the last released admin would not survive.
  apiVersion: 1,
  routes: [
    {
      path: '/blog/:id',
      translated: true,
      page: () => import('./blog/post-page'),
      sitemap: async (args) => (await import('./items/sitemap.server')).itemSitemap('posts', '/blog', args),
    },
    { path: '/blog/feed.xml', resource: () => import('./blog/feed.server') },

    {
      path: '/bulletin/:id',
      translated: true,
      page: () => import('./bulletins/bulletin-page'),
      sitemap: async (args) =>
        (await import('./items/sitemap.server')).itemSitemap('bulletins', '/bulletin', args),
    },
    { path: '/bulletin/feed.xml', resource: () => import('./bulletins/feed.server') },

    {
      path: '/search',
      query: ['q'],
      indexed: false,
      givesWay: true,
      translated: true,
      page: () => import('./search/search-page'),
    },

    { path: '/blog/login', indexed: false, page: () => import('./admin/shared/login/blog-login-page') },
    {
      path: '/bulletin/login',
      indexed: false,
      page: () => import('./admin/shared/login/bulletin-login-page'),
    },
    ...editorRoutes('/blog', () => import('./admin/site/writing/kinds/post-page')),
    ...editorRoutes('/bulletin', () => import('./admin/site/writing/kinds/bulletin-page')),
    ...editorRoutes('/trending', () => import('./admin/site/writing/kinds/topic-page')),
    ...adminRoutes,
  ],
  kinds: [
    {
      name: 'blog',
      query: [...LIST_QUERY, 'tag'],
      define: () => import('./blog/kind.server'),
      page: () => import('./blog/blog-page'),
    },
    {
      name: 'bulletins',
      query: LIST_QUERY,
      define: () => import('./bulletins/kind.server'),
      page: () => import('./bulletins/bulletins-page'),
    },
    { name: 'search-words', define: () => import('./search/kind.server') },
    { name: 'reader-form', define: () => import('./items/form-kind.server') },
  ],
  words: { hi: () => import('./hindi.server') },
  navigation: [
    { group: 'media', label: 'Blog', hi: 'ब्लॉग', path: '/blog', order: 20 },
    { group: 'media', label: 'Bulletin', hi: 'बुलेटिन', path: '/bulletin', order: 30 },
  ],
};
