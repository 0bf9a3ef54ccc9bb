import { defineWords } from '@parkota/kit';

export const HUB_WORDS = defineWords('hub', {
  categories: 'Service categories',
});
