import {
  blocks,
  defineKind,
  flag,
  group,
  list,
  number,
  pageFields,
  richText,
  text,
  type DocumentOf,
  type Stored,
} from '@parkota/contract/fields';
import { button, line, paragraph } from '../parts/fields.server';
import { QUESTIONS } from './starting-questions';

const explanation = paragraph('Why', '', 'Shown with the score, at the end.');

const fields = {
  ...pageFields,
  questions: blocks(
    'Questions',
    {
      multiple: group('Question with choices', {
        question: text('Question'),
        right: text('The right answer'),
        wrong: list('The wrong answers', text('Wrong answer'), { min: 1, max: 5 }),
        place: number('Place of the right answer', { min: 1, max: 6, default: 1, hint: '1 puts it first.' }),
        explanation,
      }),
      boolean: group('True or false', {
        question: text('Statement'),
        isTrue: flag('It is true'),
        explanation,
      }),
    },
    { min: 1 },
  ),
  results: group('At the end', {
    title: line('Heading', 'Quiz Completed!'),
    score: line('Before the score', 'Your score:'),
    confident: group('For 80% or more', {
      text: paragraph(
        'Advice',
        'You have the habits. If you would like to know how these attacks work from the other side, start with the beginners’ diploma.',
      ),
      button: button('Link', 'See the Ethical Hacking Diploma', '/diploma-course'),
    }),
    unsure: group('For less', {
      text: paragraph(
        'Advice',
        'The ones you missed are quick to learn. Read the reasons below, then go through them with a trainer.',
      ),
      button: button('Link', 'Register for a free session', '/cybersecurity-awareness#register'),
    }),
    retake: line('Button to start again', 'Retake Quiz'),
    back: button('Button to leave', 'Back to Awareness Page', '/cybersecurity-awareness'),
    answers: line('Heading over the answers', 'The answers, and why'),
    right: line('Before a right answer', 'You were right'),
    missed: line('Before a missed answer', 'You missed this one. The answer'),
  }),
  withoutScripts: richText('For a browser without JavaScript', {
    default:
      'The quiz needs JavaScript to mark your answers. Turn it on and reload, mark yourself from the list below, or [read the awareness page](/cybersecurity-awareness), which covers the same ground.',
    hi: 'आपके जवाब जाँचने के लिए JavaScript चाहिए। उसे चालू करके पेज फिर खोलें, नीचे की लिस्ट से खुद मिलान करें, या [जागरूकता वाला पेज पढ़ें](/cybersecurity-awareness), जिसमें यही बातें हैं।',
  }),
  reveal: line('There, the link to each answer', 'Show the answer'),
};
export type Quiz = DocumentOf<typeof fields>;
export type StartingQuiz = Stored<typeof fields>;

const data = {
  title: 'Cybersecurity Quiz',
  description:
    'Would you spot the scam? Ten quick questions on phishing, passwords, malware and Wi-Fi, with every answer explained.',
  questions: QUESTIONS,
};

export const kind = defineKind({
  label: 'Quiz',
  offering: 'Awareness sessions',
  translated: true,
  fields,
  documents: [{ slug: 'quiz', path: '/cybersecurity-quiz', data }],
});
