import { defineWords } from '@parkota/kit';

export const CORPORATE_WORDS = defineWords('corporate', {
  close: 'Close',
  regions: 'Regions',
  highlights: 'Highlights',
});
