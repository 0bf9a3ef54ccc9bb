import { defineKind, group, longText, pageFields, type DocumentOf } from '@parkota/contract/fields';
import { buttons, heading, linkFields } from '../parts/fields.server';

const fields = {
  ...pageFields,
  all: group(
    'Under the slideshow',
    { ...heading, link: group('Link beside the heading', linkFields) },
    {
      hint: 'The pictures themselves are under Site content.',
    },
  ),
  whenEmpty: group('While there is no picture', { lede: longText('Text'), buttons }),
};
export type Gallery = DocumentOf<typeof fields>;

export const kind = defineKind({
  label: 'Gallery page',
  translated: true,
  fields,
  documents: [
    {
      slug: 'gallery',
      path: '/gallery',
      data: {
        title: 'Gallery',
        description:
          'Pictures of the classes, labs, exercises and events at {name}, a cybersecurity institute in Jaipur.',
        all: { title: 'Every picture', link: { label: 'Come to an event', href: '/events' } },
        whenEmpty: {
          lede: 'There are no pictures here yet. You are welcome to see the place for yourself.',
          buttons: [{ label: 'Plan a visit', href: '/contact' }],
        },
      },
    },
  ],
});
