import { Actions, ArrowLink, Button, ButtonLink, Icon, Stack } from '@parkota/kit';
import { Check, X } from 'lucide';
import type { ReactNode, Ref } from 'react';
import styled from 'styled-components';
import { QUESTIONS } from './questions';

const CONFIDENT_SCORE = 8;

const NEXT_STEPS = {
  confident: {
    text: 'You have the habits. If you would like to know how these attacks work from the other side, start with the beginners’ diploma.',
    link: 'See the Ethical Hacking Diploma',
    href: '/diploma-course',
  },
  unsure: {
    text: 'The ones you missed are quick to learn. Read the reasons below, then go through them with a trainer.',
    link: 'Register for a free session',
    href: '/cybersecurity-awareness#register',
  },
};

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

export function Results({
  answers,
  onRetake,
  headingRef,
}: {
  answers: string[];
  onRetake: () => void;
  headingRef: Ref<HTMLHeadingElement>;
}): ReactNode {
  const marked = QUESTIONS.map((question, index) => ({
    ...question,
    isRight: answers[index] === question.correctAnswer,
  }));
  const score = marked.filter(({ isRight }) => isRight).length;
  const next = score >= CONFIDENT_SCORE ? NEXT_STEPS.confident : NEXT_STEPS.unsure;
  return (
    <Stack $gap={20}>
      <h2 ref={headingRef} tabIndex={-1} aria-describedby="quiz-score">
        Quiz Completed!
      </h2>
      <Score id="quiz-score">{`Your score: ${score} / ${QUESTIONS.length}`}</Score>
      <NextStep>
        <p>{next.text}</p>
        <ArrowLink href={next.href}>{next.link}</ArrowLink>
      </NextStep>
      <Actions>
        <Button onClick={onRetake}>Retake Quiz</Button>
        <ButtonLink $look="outline" href="/cybersecurity-awareness">
          Back to Awareness Page
        </ButtonLink>
      </Actions>
      <h3>The answers, and why</h3>
      <ol>
        {marked.map(({ question, correctAnswer, explanation, isRight }) => (
          <Answer key={question} data-right={isRight}>
            <Icon icon={isRight ? Check : X} />
            <div>
              <p>
                <b>{question}</b>
              </p>
              <p>{`${isRight ? 'You were right' : 'You missed this one. The answer'}: ${correctAnswer}`}</p>
              <p>{explanation}</p>
            </div>
          </Answer>
        ))}
      </ol>
    </Stack>
  );
}
