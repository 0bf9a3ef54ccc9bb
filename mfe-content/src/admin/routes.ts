import type { PageRoute } from '@parkota/contract';

/** The pages under /admin. frame/menu.ts lists those that the sidebar shows. */
const PAGES: Record<string, PageRoute['page']> = {
  '/admin': () => import('./leads/leads-page'),
  '/admin/results': () => import('./results/results-page'),
  '/admin/results/advertising': () => import('./results/advertising/advertising-page'),
  '/admin/pages': () => import('./pages/pages-page'),
  '/admin/pages/:id': () => import('./pages/document-page'),
  '/admin/blog': () => import('./writing/shelf/posts-page'),
  '/admin/blog/import': () => import('./wordpress/wordpress-page'),
  '/admin/bulletins': () => import('./writing/shelf/bulletins-page'),
  '/admin/bulletins/topics': () => import('./writing/shelf/topics-page'),
  '/admin/content': () => import('./lists/content-page'),
  '/admin/content/:list': () => import('./lists/list-page'),
  '/admin/content/:list/:id': () => import('./lists/item-page'),
  '/admin/redirects': () => import('./redirects/redirects-page'),
  '/admin/settings': () => import('./settings/settings-page'),
  '/admin/launch': () => import('./launch/launch-page'),
  '/admin/sources': () => import('./sources/sources-page'),
  '/admin/sharing': () => import('./sharing/sharing-page'),
  '/admin/templates': () => import('./messages/templates-page'),
  '/admin/notifications': () => import('./notifications/notifications-page'),
  '/admin/failed-work': () => import('./notifications/failed-work-page'),
  '/admin/people': () => import('./people/people-page'),
  '/admin/releases': () => import('./releases/releases-page'),
  '/admin/server': () => import('./server/server-page'),
  '/admin/account': () => import('./people/account-page'),
};

export const adminRoutes: PageRoute[] = Object.entries(PAGES).map(([path, page]) => ({
  path,
  page,
  layout: 'bare',
  indexed: false,
}));
