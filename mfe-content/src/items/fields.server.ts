// Fields that the blog, the bulletins and the search share.
import { group, link, list, longText, text, type Shown } from '@parkota/contract/fields';

export const banner = {
  eyebrow: text('Small line above the title', { optional: true }),
  lede: longText('Introduction', { optional: true }),
};

export const listWords = group('The list', {
  search: text('In the search box'),
  empty: text('While there is nothing in it'),
  failed: text('If it cannot be loaded'),
});

export const askFields = {
  eyebrow: text('Small line above the heading', { optional: true }),
  title: text('Heading'),
  lede: longText('Introduction', { optional: true }),
  links: list('Links', group('Link', { label: text('Words on the link'), href: link('Leads to') }), {
    max: 4,
    default: [
      { label: 'See the courses', href: '/courses' },
      { label: 'See the services', href: '/services' },
    ],
  }),
  formTitle: text('Heading of the form', { default: 'Ask us', hi: 'हमसे पूछिए' }),
};
export type AskWords = Shown<typeof askFields>;

export const AFTER_READING = {
  eyebrow: 'Your turn',
  title: 'Want to learn this, or have it done?',
  lede: 'Tell us what you are studying for, or what you have to protect, and we will write back with where to begin.',
};
