import type { PageRoute } from '@parkota/contract';

/** The pages under /admin. frame/menu.ts lists those that the sidebar shows. */
const PAGES: Record<string, PageRoute['page']> = {
  '/admin': () => import('./desk/leads/leads-page'),
  '/admin/fees': () => import('./desk/fees/dues-page'),
  '/admin/fees/collections': () => import('./desk/fees/collections-page'),
  '/admin/results': () => import('./desk/results/results-page'),
  '/admin/results/advertising': () => import('./desk/results/advertising/advertising-page'),
  '/admin/fees/billing': () => import('./desk/fees/billing/billing-page'),
  '/admin/pages': () => import('./site/pages/pages-page'),
  '/admin/pages/:id': () => import('./site/pages/document-page'),
  '/admin/blog': () => import('./site/writing/list/posts-page'),
  '/admin/blog/import': () => import('./site/wordpress/wordpress-page'),
  '/admin/bulletins': () => import('./site/writing/list/bulletins-page'),
  '/admin/bulletins/topics': () => import('./site/writing/list/topics-page'),
  '/admin/content': () => import('./site/lists/content-page'),
  '/admin/content/:list': () => import('./site/lists/list-page'),
  '/admin/content/:list/:id': () => import('./site/lists/item-page'),
  '/admin/hindi': () => import('./site/hindi/hindi-page'),
  '/admin/hindi/:subject/:id': () => import('./site/hindi/editor/translation-page'),
  '/admin/bin': () => import('./site/bin/bin-page'),
  '/admin/library': () => import('./site/library/library-page'),
  '/admin/redirects': () => import('./site/redirects/redirects-page'),
  '/admin/settings': () => import('./site/settings/settings-page'),
  '/admin/launch': () => import('./site/launch/launch-page'),
  '/admin/sources': () => import('./desk/sources/sources-page'),
  '/admin/sharing': () => import('./desk/sharing/sharing-page'),
  '/admin/templates': () => import('./desk/messages/templates-page'),
  '/admin/notifications': () => import('./setup/notifications/notifications-page'),
  '/admin/failed-work': () => import('./setup/notifications/failed-work-page'),
  '/admin/people': () => import('./setup/people/people-page'),
  '/admin/releases': () => import('./setup/releases/releases-page'),
  '/admin/server': () => import('./setup/server/server-page'),
  '/admin/account': () => import('./setup/people/account-page'),
};

export const adminRoutes: PageRoute[] = Object.entries(PAGES).map(([path, page]) => ({
  path,
  page,
  layout: 'bare',
  indexed: false,
}));
