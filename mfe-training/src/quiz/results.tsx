import { Actions, ArrowLink, Button, ButtonLink, Icon, Stack } from '@parkota/kit';
import { Check, X } from 'lucide';
import type { ReactNode, Ref } from 'react';
import styled from 'styled-components';
import type { Quiz } from './kind.server';
import type { Question } from './questions';

const CONFIDENT_SHARE = 0.8;

const Score = styled.p`
  color: var(--accent);
  font: 700 clamp(28px, 4vw, 44px) / 1.1 var(--font-heading);
`;

const NextStep = styled.div`
  padding: 16px 20px 8px;
  border-radius: var(--radius-control);
  background: var(--sand);
`;

const Answer = styled.li`
  display: flex;
  gap: 12px;
  overflow-wrap: anywhere;
  padding-block: 14px;
  border-top: 1px solid var(--line);
  svg {
    margin-top: 3px;
    color: #a1231a;
  }
  &[data-right='true'] svg {
    color: #17692f;
  }
  p + p {
    color: var(--soft);
    font-size: 15px;
  }
`;

interface ResultsProps {
  words: Quiz['results'];
  questions: Question[];
  answers: string[];
  onRetake: () => void;
  headingRef: Ref<HTMLHeadingElement>;
}

export function Results({ words, questions, answers, onRetake, headingRef }: ResultsProps): ReactNode {
  const marked = questions.map((question, index) => ({
    ...question,
    isRight: answers[index] === question.correctAnswer,
  }));
  const score = marked.filter(({ isRight }) => isRight).length;
  const next = score / questions.length >= CONFIDENT_SHARE ? words.confident : words.unsure;
  return (
    <Stack $gap={20}>
      <h2 ref={headingRef} tabIndex={-1} aria-describedby="quiz-score">
        {words.title}
      </h2>
      <Score id="quiz-score">{`${words.score} ${score} / ${questions.length}`}</Score>
      {next.button.link && (
        <NextStep>
          <p>{next.text}</p>
          <ArrowLink href={next.button.link}>{next.button.label}</ArrowLink>
        </NextStep>
      )}
      <Actions>
        <Button onClick={onRetake}>{words.retake}</Button>
        {words.back.link && (
          <ButtonLink $look="outline" href={words.back.link}>
            {words.back.label}
          </ButtonLink>
        )}
      </Actions>
      <h3>{words.answers}</h3>
      <ol>
        {marked.map(({ question, correctAnswer, explanation, isRight }, index) => (
          <Answer key={index} data-right={isRight}>
            <Icon icon={isRight ? Check : X} />
            <div>
              <p>
                <b>{question}</b>
              </p>
              <p>{`${isRight ? words.right : words.missed}: ${correctAnswer}`}</p>
              <p>{explanation}</p>
            </div>
          </Answer>
        ))}
      </ol>
    </Stack>
  );
}
