import {
  choice,
  flag,
  group,
  list,
  pageFields,
  picture,
  reference,
  text,
  type CardOf,
  type DocumentOf,
  type Stored,
} from '@parkota/contract/fields';
import { heading, line, lines, paragraph, subjectIcon, terms } from '../parts/fields.server';

export const card = {
  listedAs: choice(
    'On the Corporate Training page',
    { main: 'A card that leads to this page', further: 'Under “Further areas”, with a list of its programs' },
    { default: 'main' },
  ),
  summary: text('Words on its card', { optional: true, hint: 'If empty, the description.' }),
  icon: subjectIcon,
  programs: list(
    'Programs',
    group('Program', {
      title: text('Title'),
      text: paragraph('What it is for'),
      topics: lines('Topics', 'Topic'),
      lab: paragraph('The exercise that it builds up to'),
    }),
    { optional: true },
  ),
};

export const fields = {
  ...pageFields,
  lede: paragraph('Introduction'),
  photo: picture('Photograph', { hint: 'Without one, the icon is drawn in an arch.' }),
  ...card,
  approach: group('How you teach it', heading('How it is taught')),
  audience: paragraph('Who it is for'),
  prerequisites: paragraph('What they need before they start'),
  provide: paragraph('What the client provides'),
  startingPoints: terms(
    'Where to start',
    'Situations that a buyer will recognise, each with the program that answers it.',
  ),
  ask: paragraph('What to tell you in the form'),
  related: list('Related training', reference('Course, category or service'), { optional: true }),
  form: group('The form', {
    title: line('Heading', 'Get in Touch'),
    isPhoneOptional: flag('A phone number is optional', {
      hint: 'Until you edit the form that all categories share.',
    }),
    success: line('Thanks', 'Your inquiry has been sent successfully!'),
    failure: line('If it cannot be sent', 'Something went wrong. Please try again later.'),
    incomplete: text('If a field is left empty', {
      optional: true,
      hint: 'Each empty field says so in any case.',
    }),
  }),
  labels: group('Headings and buttons', {
    button: line('Button at the top', 'Request a Consultation'),
    audience: line('Audience', 'Who it is for'),
    prerequisites: line('What they need', 'Before they start'),
    provide: line('What the client provides', 'What you provide'),
    programs: line('Programs', 'Programs'),
    lab: line('A program’s exercise', 'In practice'),
    familiar: line('Small line above “Where to start”', 'If this sounds familiar'),
    start: line('Where to start', 'Where to start'),
    ask: line('Beside the form', 'Plan it with a trainer'),
    all: line('Link to the catalogue', 'All corporate training'),
  }),
};

export type Category = DocumentOf<typeof fields>;
export type CategoryCard = CardOf<typeof card>;
export type StartingCategory = Stored<typeof fields>;
