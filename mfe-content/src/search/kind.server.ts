import { defineKind, group, longText, text, type DocumentOf } from '@parkota/contract/fields';
import { askFields } from '../items/fields.server';

const fields = {
  heading: text('Title'),
  description: longText('Description', { max: 500 }),
  label: text('In the search box'),
  invitation: longText('Before a search'),
  ask: group('When nothing is found', askFields),
};
export type SearchWords = DocumentOf<typeof fields>;

export const kind = defineKind({
  label: 'Words on the search page',
  shownAt: '/search',
  fields,
  documents: [
    {
      slug: 'shared',
      data: {
        heading: 'Search',
        description: 'Search the courses, services, pages, posts and bulletins.',
        label: 'Search the site',
        invitation: 'Look for a course, a service, a standard or anything that we have written about.',
        ask: {
          eyebrow: 'Ask a person',
          title: 'Tell us what you are looking for',
          lede: 'The site may call it something else. Say it in your own words, and we will write back.',
        },
      },
    },
  ],
});
