import { Eyebrow, fillWords, Icon, useHydrated, useWords } from '@parkota/kit';
import { Check, X } from 'lucide';
import type { ReactNode, Ref } from 'react';
import styled from 'styled-components';
import type { Question } from './questions';
import { QUIZ_WORDS } from './words';

const Progress = styled.div`
  display: flex;
  gap: min(4px, 0.5%);
  margin-bottom: 20px;
  span {
    flex: 1;
    height: 6px;
    border-radius: 3px;
    background: var(--edge);
  }
  [data-reached='true'] {
    background: var(--sandstone);
  }
`;

const Options = styled.div`
  display: grid;
  gap: 10px;
  margin-top: 24px;
`;

const Option = styled.button`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 52px;
  align-items: center;
  gap: 8px;
  min-height: 60px;
  padding: 8px 10px 8px 16px;
  border: 1.5px solid #83879b;
  border-radius: var(--radius-control);
  background: #fff;
  font-size: 17px;
  line-height: 1.35;
  text-align: left;
  &:disabled {
    cursor: default;
  }
  @media (hover: hover) {
    &:enabled:hover {
      background: var(--sand);
    }
  }
  &[data-verdict='Correct'] {
    border-color: #17692f;
    background: #dcf5e0;
    color: #17692f;
  }
  &[data-verdict='Wrong'] {
    border-color: #a1231a;
    background: #fdebe8;
    color: #a1231a;
  }
  b {
    display: grid;
    justify-items: center;
    font-size: 12px;
  }
`;

interface QuestionCardProps {
  question: Question;
  index: number;
  count: number;
  /** Null until the visitor has answered. */
  chosen: string | null;
  onChoose: (option: string) => void;
  headingRef: Ref<HTMLHeadingElement>;
}

export function QuestionCard({
  question,
  index,
  count,
  chosen,
  onChoose,
  headingRef,
}: QuestionCardProps): ReactNode {
  const words = useWords(QUIZ_WORDS);
  const isLocked = !useHydrated() || chosen !== null;

  function verdictOf(option: string): 'Correct' | 'Wrong' | undefined {
    if (chosen !== null && option === question.correctAnswer) return 'Correct';
    return option === chosen ? 'Wrong' : undefined;
  }

  return (
    <>
      <Eyebrow id="quiz-position">{fillWords(words.position, { number: index + 1, count })}</Eyebrow>
      <Progress aria-hidden>
        {Array.from({ length: count }, (_, position) => (
          <span key={position} data-reached={position <= index} />
        ))}
      </Progress>
      <h2 id="quiz-question" ref={headingRef} tabIndex={-1} aria-describedby="quiz-position">
        {question.question}
      </h2>
      <Options role="group" aria-labelledby="quiz-question">
        {question.options.map((option) => {
          const verdict = verdictOf(option);
          return (
            <Option
              key={option}
              type="button"
              disabled={isLocked}
              data-verdict={verdict}
              onClick={() => onChoose(option)}
            >
              {option}{' '}
              {verdict && (
                <b>
                  <Icon icon={verdict === 'Correct' ? Check : X} />
                  {words[verdict]}
                </b>
              )}
            </Option>
          );
        })}
      </Options>
    </>
  );
}
