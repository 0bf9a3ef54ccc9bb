import { definePage } from '@parkota/contract';
import { Card, Column, Notice, onInk, useKept, visuallyHidden } from '@parkota/kit';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { QuestionCard } from './question-card';
import { QuestionSheet } from './question-sheet';
import { QUESTIONS } from './questions';
import { Results } from './results';

const ADVANCE_MS = 800;

// No banner here: on a phone, a question and all its options must fit on the first screen.
const Night = styled.section`
  ${onInk}
  min-height: min(70vh, 600px);
  padding-block: clamp(24px, 5vw, 64px) clamp(48px, 7vw, 96px);
  background:
    radial-gradient(var(--ink) 35%, #151a3355),
    var(--lattice) 0 0 / 40px var(--ink);
  h1 {
    margin-bottom: clamp(20px, 3vw, 36px);
    font-size: clamp(30px, 4vw, 52px);
    text-align: center;
  }
`;

const Sheet = styled(Card)`
  --pad: clamp(20px, 3vw, 40px);
  display: block;
  max-width: 720px;
  margin-inline: auto;
  h2 {
    scroll-margin-top: 64px;
    font-size: clamp(24px, 2.6vw, 32px);
  }
  noscript > div {
    margin-bottom: 20px;
  }
`;

const Announcement = styled.p`
  ${visuallyHidden}
`;

/** Stays until the next answer, so that a screen reader is not cut off when the question changes. */
function verdictOnLast(answers: string[]): string {
  const question = QUESTIONS[answers.length - 1];
  if (!question) return '';
  return answers.at(-1) === question.correctAnswer
    ? `Answer ${answers.length} is correct.`
    : `Answer ${answers.length} is wrong. The right one is: ${question.correctAnswer}`;
}

function Quiz(): ReactNode {
  const [answers, setAnswers] = useKept<string[]>('quiz', []);
  // An answered question stays for a moment, with its verdict.
  const [step, setStep] = useState<'marking' | 'moved-on'>();
  const heading = useRef<HTMLHeadingElement>(null);
  const index = answers.length - Number(step === 'marking');
  const question = QUESTIONS[index];
  const chosen = answers[index] ?? null;

  useEffect(() => {
    // The option that had the focus is gone, so the keyboard starts again from the new heading.
    if (step === 'moved-on') heading.current?.focus();
    if (step !== 'marking') return undefined;
    const timer = setTimeout(() => setStep('moved-on'), ADVANCE_MS);
    return () => clearTimeout(timer);
  }, [step]);

  function choose(option: string): void {
    setAnswers([...answers.slice(0, index), option]);
    setStep('marking');
  }

  /** A reload keeps the answers, and the scroll position, which would hide the first question. */
  function retake(): void {
    setAnswers([]);
    scrollTo(0, 0);
    location.reload();
  }

  return (
    <Night>
      <Column>
        <h1>Cybersecurity Quiz</h1>
        <Sheet>
          <noscript>
            <Notice tone="info">
              The quiz needs JavaScript to mark your answers. Turn it on and reload, mark yourself from the
              list below, or <a href="/cybersecurity-awareness">read the awareness page</a>, which covers the
              same ground.
            </Notice>
          </noscript>
          {question ? (
            <QuestionCard
              key={index}
              question={question}
              index={index}
              chosen={chosen}
              onChoose={choose}
              headingRef={heading}
            />
          ) : (
            <Results answers={answers} onRetake={retake} headingRef={heading} />
          )}
          <noscript>
            <QuestionSheet />
          </noscript>
          <Announcement role="status">{verdictOnLast(answers)}</Announcement>
        </Sheet>
      </Column>
    </Night>
  );
}

export const page = definePage({
  meta: () => ({
    title: 'Cybersecurity Quiz',
    description:
      'Would you spot the scam? Ten quick questions on phishing, passwords, malware and Wi-Fi, with every answer explained.',
    parents: [{ name: 'Cybersecurity Awareness', path: '/cybersecurity-awareness' }],
  }),
  Component: Quiz,
});
