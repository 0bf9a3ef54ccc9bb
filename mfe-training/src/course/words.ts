import { defineWords } from '@parkota/kit';

export const COURSE_WORDS = defineWords('course', {
  title: '{title} Course',
  diagram: 'The {unit}s at a glance',
});
