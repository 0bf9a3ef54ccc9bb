import { defineKind, group, pageFields, text, type DocumentOf } from '@parkota/contract/fields';
import { AFTER_READING, askFields, banner, listWords } from '../items/fields.server';

const fields = {
  ...pageFields,
  ...banner,
  list: listWords,
  labels: group(
    'Labels and buttons',
    {
      trending: text('Over a trending topic', { default: 'Trending', hi: 'चर्चा में' }),
      noPicture: text('On a card without a picture', { default: 'PDF Document', hi: 'PDF फ़ाइल' }),
      by: text('Before an author', { default: 'By', hi: 'लेखक:' }),
      view: text('Button to view a PDF', { default: 'View PDF', hi: 'PDF देखें' }),
      download: text('Button to download it', { default: 'Download', hi: 'डाउनलोड करें' }),
    },
    { hint: 'The bulletins and topics themselves are under Bulletins.' },
  ),
  back: text('Link back from a bulletin'),
  ask: group('Under every bulletin', askFields),
};
export type Bulletins = DocumentOf<typeof fields>;

const about =
  'Short advisories to print or pass on: what the threat is, who it reaches and what to do about it.';

export const kind = defineKind({
  label: 'Bulletins page',
  translated: true,
  fields,
  documents: [
    {
      slug: 'bulletins',
      path: '/bulletin',
      // The bulletins and the feed stand under this address.
      isFixed: true,
      data: {
        title: 'Security Bulletins',
        description: about,
        eyebrow: 'Security Reports',
        lede: about,
        list: {
          search: 'Search bulletins',
          empty: 'No bulletins available yet.',
          failed: 'Could not load content. Please try again later.',
        },
        back: 'Back to Bulletins',
        ask: AFTER_READING,
      },
    },
  ],
});
