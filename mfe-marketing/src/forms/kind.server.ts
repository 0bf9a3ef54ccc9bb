import { BOOK_NOW_FORM, defineForms } from '@parkota/kit';
import {
  APPLICATION_FORM,
  CONTACT_FORM,
  CONTACT_US_FORM,
  EVENT_FORM,
  HERO_FORM,
  JOIN_US_FORM,
} from './specs';

const WILL_CALL = 'धन्यवाद! आपकी जानकारी हमें मिल गई है। हम जल्द ही आपको फ़ोन करेंगे।';
const MESSAGE = { button: 'संदेश भेजें', thanks: 'धन्यवाद! आपका संदेश हमें मिल गया है। हम जल्द ही जवाब देंगे।' };

export const kind = defineForms(
  'Form',
  [
    {
      title: 'Form at the top of the home page',
      shownAt: '/#get-started',
      spec: HERO_FORM,
      hi: { button: 'मुझे फ़ोन करें', thanks: WILL_CALL },
    },
    {
      title: 'Form to book a seat in a batch',
      shownAt: '/',
      spec: BOOK_NOW_FORM,
      hi: { button: 'संदेश भेजें', thanks: 'धन्यवाद! सीट के बारे में हम जल्द ही आपसे बात करेंगे।' },
    },
    {
      title: 'Form to book a demo class',
      shownAt: '/#join-us',
      spec: JOIN_US_FORM,
      hi: { button: 'संदेश भेजें', thanks: 'धन्यवाद! डेमो क्लास के बारे में हम जल्द ही आपसे बात करेंगे।' },
    },
    {
      title: 'Form at the foot of the home page',
      shownAt: '/#contact-us',
      spec: CONTACT_US_FORM,
      hi: MESSAGE,
    },
    { title: 'Form on the contact page', shownAt: '/contact#message', spec: CONTACT_FORM, hi: MESSAGE },
    {
      title: 'Form to apply for an internship',
      shownAt: '/internship#apply-1',
      spec: APPLICATION_FORM,
      hi: { button: 'आवेदन भेजें', thanks: 'धन्यवाद! आपका आवेदन हमें मिल गया है।' },
    },
    {
      title: 'Form to register for an event',
      shownAt: '/events',
      spec: EVENT_FORM,
      hi: { button: 'रजिस्टर करें', thanks: 'रजिस्टर करने के लिए धन्यवाद!' },
    },
  ],
  { isModelTranslated: true },
);
