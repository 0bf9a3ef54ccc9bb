import { defineWords } from '@parkota/kit';

export const MAP_WORDS = defineWords('map', {
  alt: 'Map of India, with {town} marked',
  credit: 'and Victor Cazanave, simplified.',
});
