import { defineForms } from '@parkota/kit';
import { ASK_FORM } from './ask-form';

export const kind = defineForms('Reader’s form', [
  { title: 'Form under every blog post', shownAt: '/blog', spec: { ...ASK_FORM, form: 'blog' } },
  { title: 'Form under every bulletin', shownAt: '/bulletin', spec: { ...ASK_FORM, form: 'bulletin' } },
  {
    title: 'Form under a search that finds nothing',
    shownAt: '/search',
    spec: { ...ASK_FORM, form: 'search' },
  },
]);
