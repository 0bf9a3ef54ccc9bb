import { defineWords } from '@parkota/kit';

export const BULLETIN_WORDS = defineWords('bulletin', {
  missing: 'Bulletin not found.',
  missingTitle: 'Bulletin not found',
});

export const CAROUSEL_WORDS = defineWords('carousel', {
  name: 'Trending topics',
  role: 'carousel',
  slide: 'slide',
  position: '{number} of {count}',
  previous: 'Previous topic',
  next: 'Next topic',
  goTo: 'Go to topic {number}',
  play: 'Play',
  pause: 'Pause',
});
