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
  translated: true,
  isModelTranslated: true,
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
      hi: {
        heading: 'खोजें',
        description: 'कोर्स, सर्विस, पेज, ब्लॉग और बुलेटिन में खोजें।',
        label: 'साइट में खोजें',
        invitation: 'कोई कोर्स, सर्विस या विषय लिखें। हिंदी और अंग्रेज़ी, दोनों चलेंगी।',
        ask: {
          eyebrow: 'हमसे पूछें',
          title: 'बताइए, आप क्या ढूँढ रहे हैं',
          lede: 'हो सकता है साइट पर उसका नाम कुछ और हो। अपने शब्दों में लिखें, हम जवाब देंगे।',
          links: [{ label: 'कोर्स देखें' }, { label: 'सर्विस देखें' }],
        },
      },
    },
  ],
});
