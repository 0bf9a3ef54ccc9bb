import type { Section } from '@parkota/contract';

export const section: Section = {
  routes: [],
  kinds: [
    { name: 'service-hub', define: () => import('./hub/kind.server'), page: () => import('./hub/hub-page') },
    {
      name: 'service',
      define: () => import('./service/kind.server'),
      page: () => import('./service/service-page'),
    },
    { name: 'service-words', define: () => import('./words/kind.server') },
    { name: 'service-form', define: () => import('./service/form-kind.server') },
  ],
  words: { hi: () => import('./hindi.server') },
  navigation: [{ group: 'services', label: 'All Services', hi: 'सभी सेवाएँ', path: '/services', order: 10 }],
};
