import { BOOK_NOW_FORM, defineForms } from '@parkota/kit';
import {
  APPLICATION_FORM,
  CONTACT_FORM,
  CONTACT_US_FORM,
  EVENT_FORM,
  HERO_FORM,
  JOIN_US_FORM,
} from './specs';

export const kind = defineForms('Form', [
  { title: 'Form at the top of the home page', shownAt: '/#get-started', spec: HERO_FORM },
  { title: 'Form to book a seat in a batch', shownAt: '/', spec: BOOK_NOW_FORM },
  { title: 'Form to book a demo class', shownAt: '/#join-us', spec: JOIN_US_FORM },
  { title: 'Form at the foot of the home page', shownAt: '/#contact-us', spec: CONTACT_US_FORM },
  { title: 'Form on the contact page', shownAt: '/contact#message', spec: CONTACT_FORM },
  { title: 'Form to apply for an internship', shownAt: '/internship#apply-1', spec: APPLICATION_FORM },
  { title: 'Form to register for an event', shownAt: '/events', spec: EVENT_FORM },
]);
