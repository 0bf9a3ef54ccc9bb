import { definePage, metaOf, type PageProps } from '@parkota/contract';
import {
  Card,
  Column,
  fillWords,
  Notice,
  onInk,
  RichText,
  useKept,
  useWords,
  visuallyHidden,
} from '@parkota/kit';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { parentsOf, type Parents } from '../parts/parents';
import type { Quiz } from './kind.server';
import { QuestionCard } from './question-card';
import { QuestionSheet } from './question-sheet';
import { questionsOf, type Question } from './questions';
import { Results } from './results';
import { QUIZ_WORDS, type QuizWords } from './words';

interface QuizData {
  quiz: Quiz;
  parents: Parents;
}

const ADVANCE_MS = 800;

// No banner here: on a phone, a question and all its options must fit on the first screen.
const Night = styled.section`
  ${onInk}
  min-height: min(70vh, 600px);
  padding-block: clamp(24px, 5vw, 64px) clamp(48px, 7vw, 96px);
  background:
    radial-gradient(var(--ink) 35%, rgb(var(--ink-rgb) / 33%)),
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
  overflow-wrap: anywhere;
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
function verdictOnLast(questions: Question[], answers: string[], words: QuizWords): string {
  const question = questions[answers.length - 1];
  if (!question) return '';
  const answer = question.correctAnswer;
  return fillWords(answers.at(-1) === answer ? words.wasRight : words.wasWrong, {
    number: answers.length,
    answer,
  });
}

function QuizPage({ data: { quiz } }: PageProps<QuizData>): ReactNode {
  const words = useWords(QUIZ_WORDS);
  const questions = questionsOf(quiz, words);
  const [answers, setAnswers] = useKept<string[]>('quiz', []);
  // An answered question stays for a moment, with its verdict.
  const [step, setStep] = useState<'marking' | 'moved-on'>();
  const heading = useRef<HTMLHeadingElement>(null);
  const index = answers.length - Number(step === 'marking');
  const question = questions[index];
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
        <h1>{quiz.title}</h1>
        <Sheet>
          <noscript>
            <Notice tone="info">
              <RichText nodes={quiz.withoutScripts} />
            </Notice>
          </noscript>
          {question ? (
            <QuestionCard
              key={index}
              question={question}
              index={index}
              count={questions.length}
              chosen={chosen}
              onChoose={choose}
              headingRef={heading}
            />
          ) : (
            <Results
              words={quiz.results}
              questions={questions}
              answers={answers}
              onRetake={retake}
              headingRef={heading}
            />
          )}
          <noscript>
            <QuestionSheet questions={questions} reveal={quiz.reveal} />
          </noscript>
          <Announcement role="status">{verdictOnLast(questions, answers, words)}</Announcement>
        </Sheet>
      </Column>
    </Night>
  );
}

export const page = definePage<QuizData>({
  load: async ({ documents }) => ({
    quiz: await documents.own<Quiz>(),
    parents: await parentsOf(documents, 'awareness'),
  }),
  meta: ({ quiz, parents }) => ({ ...metaOf(quiz), parents }),
  Component: QuizPage,
});
