import { defineWords } from '@parkota/kit';

export const QUIZ_WORDS = defineWords('quiz', {
  position: 'Question {number} of {count}',
  isTrue: 'True',
  isFalse: 'False',
  Correct: 'Correct',
  Wrong: 'Wrong',
  wasRight: 'Answer {number} is correct.',
  wasWrong: 'Answer {number} is wrong. The right one is: {answer}',
  all: 'All the questions',
});

export type QuizWords = typeof QUIZ_WORDS.words;
