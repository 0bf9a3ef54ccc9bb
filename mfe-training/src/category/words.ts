import { defineWords } from '@parkota/kit';

export const CATEGORY_WORDS = defineWords('category', {
  related: 'Related training',
});
