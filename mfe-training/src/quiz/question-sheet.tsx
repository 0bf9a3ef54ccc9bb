import { useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Question } from './questions';
import { QUIZ_WORDS } from './words';

const Entry = styled.li`
  margin-top: 20px;
  padding-top: 20px;
  border-top: 1px solid var(--line);
  ul {
    margin-top: 8px;
    padding-left: 20px;
    list-style: disc;
  }
  summary {
    padding-block: 10px;
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
  }
`;

/** The whole quiz to read and mark by hand, for a visitor without scripts. */
export function QuestionSheet({ questions, reveal }: { questions: Question[]; reveal: string }): ReactNode {
  const words = useWords(QUIZ_WORDS);
  return (
    <ol aria-label={words.all}>
      {questions.map((question, index) => (
        <Entry key={index}>
          <h3>{`${index + 1}. ${question.question}`}</h3>
          <ul>
            {question.options.map((option) => (
              <li key={option}>{option}</li>
            ))}
          </ul>
          <details>
            <summary>{reveal}</summary>
            <p>
              <b>{question.correctAnswer}.</b> {question.explanation}
            </p>
          </details>
        </Entry>
      ))}
    </ol>
  );
}
