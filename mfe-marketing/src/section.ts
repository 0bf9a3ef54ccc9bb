import type { Section } from '@parkota/contract';

export const section: Section = {
  kinds: [
    { name: 'page', define: () => import('./page/kind.server'), page: () => import('./page/own-page') },
    { name: 'home', define: () => import('./home/kind.server'), page: () => import('./home/home-page') },
    {
      name: 'company',
      define: () => import('./company/kind.server'),
      page: () => import('./company/company-page'),
    },
    {
      name: 'internship',
      define: () => import('./internship/kind.server'),
      page: () => import('./internship/internship-page'),
    },
    {
      name: 'contact',
      define: () => import('./contact/kind.server'),
      page: () => import('./contact/contact-page'),
    },
    {
      name: 'events',
      define: () => import('./events/kind.server'),
      page: () => import('./events/events-page'),
    },
    {
      name: 'gallery',
      define: () => import('./gallery/kind.server'),
      page: () => import('./gallery/gallery-page'),
    },
    {
      name: 'policy',
      define: () => import('./policies/kind.server'),
      page: () => import('./policies/policy-page'),
    },
    { name: 'marketing-form', define: () => import('./forms/kind.server') },
    { name: 'form-notice', define: () => import('./forms/notice.server') },
  ],
  routes: [
    {
      path: '/events/:id',
      translated: true,
      page: () => import('./events/event-page'),
      sitemap: async (args) => (await import('./events/sitemap.server')).eventSitemap(args),
    },
    { path: '/company/india.svg', resource: () => import('./company/india-outline.server') },
    { path: '/gallery/scenes/:file', resource: () => import('./gallery/scenes/scenes.server') },
  ],
  words: { hi: () => import('./hindi.server') },
  navigation: [
    { group: 'programs', label: 'Internship', hi: 'इंटर्नशिप', path: '/internship', order: 20 },
    { group: 'media', label: 'Gallery', hi: 'गैलरी', path: '/gallery', order: 10 },
    { group: 'media', label: 'Company', hi: 'कंपनी', path: '/company', order: 40 },
  ],
};
