import { defineWords } from '@parkota/kit';

/** Of every page that is not Hindi and names no other. */
export const SITE_LANGUAGE = 'en-IN';

/** What the layout says by itself. The rest is the owner's, in the menu's document. */
export const LAYOUT_WORDS = defineWords('parkota-layout', {
  skip: 'Skip to content',
  contactDetails: 'Contact details',
  email: 'Email {email}',
  menu: 'Menu',
  mainMenu: 'Main',
  searchSite: 'Search the site',
  map: 'Map',
  review: 'Write a review',
  comingSoon: 'Coming Soon',
  talk: 'Talk to us',
  chat: 'Chat on WhatsApp',
  namedChat: '{chat}, on WhatsApp',
  sent: 'Message sent successfully!',
  goBack: 'Go back to find your form as you left it.',
  // In place of the server's reasons. In English, those themselves are shown.
  unsent: '',
  tooLong: '',
  loading: 'Loading the page',
  offline: 'You seem to be offline: the connection is down, so that page did not open.',
  tryAgain: 'Try again',
  dismiss: 'Dismiss',
});

export const FALLBACK_WORDS = defineWords('parkota-fallbacks', {
  missingEyebrow: 'Error 404',
  missing: 'Page not found',
  missingLede:
    'There is no gate in this part of the wall. The address may be mistyped, or the page may have moved.',
  missingDescription: 'There is no page at this address.',
  home: 'Go to the home page',
  search: 'Search',
  index: 'Were you looking for one of these?',
  faultEyebrow: 'A fault on our side',
  fault: 'This page is not available right now',
  faultLede: 'The rest of the site works, and so do our phones. Try again in a moment, or ask us directly.',
  faultDescription: 'Please try again in a moment.',
  call: 'Call {phone}',
  ask: 'Ask on WhatsApp',
});
