import type { Quiz } from './kind.server';
import type { QuizWords } from './words';

export interface Question {
  question: string;
  options: string[];
  correctAnswer: string;
  explanation: string;
}

export function questionsOf({ questions }: Quiz, { isTrue, isFalse }: QuizWords): Question[] {
  return questions.map((each) => {
    if (each.type === 'boolean')
      return { ...each, options: [isTrue, isFalse], correctAnswer: each.isTrue ? isTrue : isFalse };
    const options = [...each.wrong.slice(0, each.place - 1), each.right, ...each.wrong.slice(each.place - 1)];
    return { ...each, options: [...new Set(options)], correctAnswer: each.right };
  });
}
