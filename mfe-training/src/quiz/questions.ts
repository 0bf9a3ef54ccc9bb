import type { Quiz } from './kind.server';

export interface Question {
  question: string;
  options: string[];
  correctAnswer: string;
  explanation: string;
}

export function questionsOf({ questions }: Quiz): Question[] {
  return questions.map((each) => {
    if (each.type === 'boolean')
      return { ...each, options: ['True', 'False'], correctAnswer: each.isTrue ? 'True' : 'False' };
    const options = [...each.wrong.slice(0, each.place - 1), each.right, ...each.wrong.slice(each.place - 1)];
    return { ...each, options: [...new Set(options)], correctAnswer: each.right };
  });
}
