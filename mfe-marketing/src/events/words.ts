import { defineWords } from '@parkota/kit';

export const EVENT_WORDS = defineWords('events', {
  missing: 'Page not found',
  full: 'It is full, so you will join the waiting list.',
});
