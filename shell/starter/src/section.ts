import type { Section } from '@parkota/contract';

export const section: Section = {
  routes: [{ path: '/starter', page: () => import('./home-page') }],
  kinds: [
    {
      name: 'starter-topic',
      define: () => import('./topic/kind.server'),
      page: () => import('./topic/topic-page'),
    },
  ],
  words: { hi: () => import('./hindi.server') },
  navigation: [
    // The site's own groups are programs, media and services. Any other name makes a group of its own.
    { group: 'media', label: 'Starter', hi: 'स्टार्टर', path: '/starter', order: 90 },
  ],
};
