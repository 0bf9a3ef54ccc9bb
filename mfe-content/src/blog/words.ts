import { defineWords } from '@parkota/kit';

export const POST_WORDS = defineWords('post', {
  missing: 'Post not found.',
  missingTitle: 'Post not found',
  tags: 'Tags',
});
