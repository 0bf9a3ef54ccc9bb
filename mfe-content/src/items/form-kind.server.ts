import { defineForms } from '@parkota/kit';
import { ASK_FORM } from './ask-form';

const hi = { button: 'संदेश भेजें', thanks: 'धन्यवाद! आपका संदेश हमें मिल गया है। हम जल्द ही जवाब देंगे।' };

export const kind = defineForms(
  'Reader’s form',
  [
    { title: 'Form under every blog post', shownAt: '/blog', spec: { ...ASK_FORM, form: 'blog' }, hi },
    { title: 'Form under every bulletin', shownAt: '/bulletin', spec: { ...ASK_FORM, form: 'bulletin' }, hi },
    {
      title: 'Form under a search that finds nothing',
      shownAt: '/search',
      spec: { ...ASK_FORM, form: 'search' },
      hi,
    },
  ],
  { isModelTranslated: true },
);
