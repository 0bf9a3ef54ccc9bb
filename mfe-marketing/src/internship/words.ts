import { defineWords } from '@parkota/kit';

export const INTERNSHIP_WORDS = defineWords('internship', {
  skills: 'Skills',
});
