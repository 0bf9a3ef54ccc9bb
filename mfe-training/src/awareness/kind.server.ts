import {
  defineKind,
  group,
  link,
  list,
  pageFields,
  richText,
  text,
  type DocumentOf,
  type Stored,
} from '@parkota/contract/fields';
import { button, eyebrow, heading, line, lines, paragraph, subjectIcon, term } from '../parts/fields.server';
import { data } from './starting-words';

const fields = {
  ...pageFields,
  eyebrow: eyebrow('For everyone'),
  lede: paragraph('Introduction'),
  scam: group('A scam message', {
    title: line('Heading', 'How a scam reads'),
    message: richText('The message', {
      optional: true,
      hint: 'Make its warning signs bold. Empty hides the card.',
    }),
    signs: lines('What gives it away', 'Sign'),
  }),
  why: group('Why it matters', {
    title: line('Heading', 'Why Cybersecurity Matters'),
    text: richText('Text'),
  }),
  threats: group('Threats', {
    title: line('Heading', 'Common Threats'),
    entries: list('Threats', group('Threat', { ...term, icon: subjectIcon }), { min: 1 }),
  }),
  tips: group('Tips', {
    title: line('Heading', 'Top Security Tips'),
    entries: list('Tips', group('Tip', term), { min: 1 }),
  }),
  resources: group('Resources', {
    title: line('Heading', 'Resources'),
    entries: list('Resources', group('Resource', { ...term, link: link('Address') })),
  }),
  quiz: group('The quiz', {
    title: line('Heading', 'Interactive Learning'),
    text: line('Text', 'Ten questions, about three minutes, and the reason behind every answer.'),
    button: button('Button', 'Take the Quiz', '/cybersecurity-quiz'),
  }),
  forum: group(
    'The forum',
    {
      title: line('Heading', 'Join the Conversation'),
      text: line('Text', 'Unsure about a message or a call? Ask before you act on it.'),
      button: line('Button', 'Go to Community Forum'),
    },
    { hint: 'Its button leads to the community link in Settings, or else to your WhatsApp.' },
  ),
  session: group('The free session', {
    button: line('Button at the top of the page', 'Join a free session'),
    ...heading('Learn it with a trainer', { eyebrow: 'No fee' }),
    topics: lines('What it covers', 'Topic'),
    form: line('Heading of the form', 'Free Cybersecurity Awareness Registration'),
    topic: text('What the lead desk calls a registration', {
      default: 'Free cybersecurity awareness session',
      max: 200,
      translated: false,
    }),
  }),
};
export type Awareness = DocumentOf<typeof fields>;
export type StartingAwareness = Stored<typeof fields>;

export const kind = defineKind({
  label: 'Awareness page',
  offering: 'Awareness sessions',
  translated: true,
  fields,
  claims: ['session'],
  documents: [{ slug: 'awareness', path: '/cybersecurity-awareness', data }],
});
