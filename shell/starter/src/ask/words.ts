import { defineWords } from '@parkota/kit';

export const ASK_WORDS = defineWords('ask', {
  title: 'Ask us',
  lede: 'Leave your number, and we will call you back.',
});
