import {
  choice,
  file,
  group,
  list,
  longText,
  pageFields,
  picture,
  price,
  text,
  type CardOf,
  type DocumentOf,
  type Stored,
  type Translated,
} from '@parkota/contract/fields';
import { button, heading, line, lines, paragraph, subjectIcon, term, terms } from '../parts/fields.server';

const fact = (label: string, hint: string): ReturnType<typeof line> =>
  text(label, { optional: true, max: 60, hint });

export const card = {
  duration: fact('Duration', 'Such as “3 months”. Whatever you leave empty is left out of the page.'),
  price: price('Price', {
    hint: 'With tax. Pages, mails and the desk all use it. A batch may have its own.',
  }),
  fee: fact('Fee in words', 'Shown only while there is no price. If empty, the next batch’s fee is shown.'),
  photo: picture('Photograph', { hint: 'Without one, the icon is drawn in an arch.' }),
  icon: subjectIcon,
  listedAs: choice(
    'Where it is listed',
    {
      diploma: 'As a diploma, on the Courses page',
      specialised: 'As a specialised course, on Courses and Explore',
      further: 'On the Explore page only',
    },
    { default: 'specialised' },
  ),
  summary: text('Words on its card', { optional: true, hint: 'If empty, the description.' }),
  compared: terms('In the comparison of diplomas', 'Entries with the same title share a row.'),
};

const courseModule = group('Module', {
  title: text('Title', { max: 200 }),
  label: text('In a word or two', { max: 30, hint: 'For the diagram of arches.' }),
  lessons: lines('Lessons', 'Lesson'),
  tools: list('Tools', text('Tool', { max: 60 }), { optional: true, max: 20 }),
  project: paragraph('What is handed in'),
  trackModule: group('What the optional track adds', {
    title: text('Title', { optional: true }),
    text: paragraph('Text'),
  }),
});

const syllabus = {
  file: file('Your own PDF', { copied: false, hint: 'Without one, a PDF is made from this page.' }),
  name: line('Name on its button', 'Course Syllabus'),
  summary: text('Words above the button', { optional: true }),
  topic: text('What the lead desk calls a request for it', {
    optional: true,
    max: 200,
    copied: false,
    translated: false,
    hint: 'If empty, a name that follows the course’s title.',
  }),
  success: line('Thanks', 'Thank you! Your syllabus is now downloading.'),
  failure: line('If the request cannot be sent', 'Failed to send your request. Please try again.'),
};

/** The PDF is made in English. */
const IN_PDF = { max: 200, translated: false };

export const fields = {
  ...pageFields,
  lede: longText('Introduction', { optional: true, max: 400 }),
  level: fact('Level', 'Such as “Beginner”.'),
  ...card,
  instalments: paragraph('Instalments in words', '', 'Shown only while there is no price.'),
  certificate: text('Certificate', { optional: true, hint: 'What a student receives, and for what.' }),
  awardedBy: text('Who awards it', { optional: true }),
  jobs: lines('Jobs that it prepares for', 'Job'),
  exams: lines('Exams that it maps to', 'Exam'),
  trainer: group('Trainer', {
    name: text('Name', { optional: true }),
    about: paragraph('About them'),
    photo: picture('Portrait'),
  }),
  audience: terms('Who it is for'),
  prerequisites: paragraph('What they need'),
  outcomes: lines('What they will be able to do', 'Skill'),
  stages: list(
    'Curriculum',
    group('Stage', {
      title: text('Title', { max: 60 }),
      modules: list('Modules', courseModule, { min: 1, max: 12 }),
    }),
    {
      optional: true,
      max: 8,
      hint: 'A stage holds modules that belong together. A short course needs only one.',
    },
  ),
  curriculum: group('Headings of the curriculum', {
    ...heading('Month by month', { eyebrow: 'Curriculum' }),
    module: text('What a module is called', { default: 'Month', hi: 'महीना', max: 20 }),
    lesson: text('What a lesson is called', { default: 'Week', hi: 'हफ़्ता', max: 20 }),
    tools: line('Tools', 'Tools'),
    project: line('What is handed in', 'You hand in'),
  }),
  syllabus: group('Syllabus to download', syllabus),
  track: group(
    'Optional track',
    {
      ...heading('Go further', { eyebrow: 'Optional' }),
      beforeNumber: line('Before a module’s number', 'With month'),
      button: line('Button', 'Get it as a PDF'),
    },
    { hint: 'Shown once a module of the curriculum says what the track adds.' },
  ),
  trackSyllabus: group('The track’s syllabus', {
    ...syllabus,
    name: line('Name on its button', 'Syllabus with the track'),
  }),
  workbench: group('Tools at work', {
    ...heading('The tools you will use', { eyebrow: 'Your workbench' }),
    skills: lines('Skills', 'Skill'),
    prompt: line('Title of the terminal', 'Terminal'),
    session: list(
      'Commands in the terminal',
      group('Command', { note: text('What it is for'), command: text('Command', { translated: false }) }),
      { optional: true },
    ),
  }),
  perks: list(
    'Perks',
    group('Perk', {
      ...term,
      product: text('Only with this product', {
        optional: true,
        translated: false,
        hint: 'A product’s title in Settings. The perk goes when that does.',
      }),
    }),
    { optional: true },
  ),
  compare: button('Link at the end', 'Compare the diplomas', '/courses#compare'),
  labels: group('Headings and buttons', {
    duration: line('Duration', 'Duration'),
    nextBatch: line('Next batch', 'Next batch'),
    fee: line('Fee', 'Fee'),
    instalments: line('Instalments', 'Instalments'),
    onJoining: line('An instalment that is due at once', '{amount} on joining'),
    later: line('A later instalment', '{amount} after {days} days'),
    enquire: line('Button to enquire', 'Enquire now'),
    seeBatches: line('Button to the batches', 'See upcoming batches'),
    syllabus: line('Over the syllabus', 'Download the syllabus'),
    syllabusForm: line('Over its form', 'Leave your details and the PDF downloads at once.'),
    saveAgain: line('Link to the PDF, afterwards', 'Save your PDF again'),
    audience: line('Audience', 'Who it is for'),
    prerequisites: line('What they need', 'What you need'),
    outcomes: line('Skills', 'What you will be able to do'),
    prospects: line('Over the certificate, jobs and exams', 'Where it leads'),
    certificate: line('Certificate', 'Certificate'),
    awardedBy: line('Who awards it', 'Awarded by'),
    jobs: line('Jobs', 'Jobs it prepares you for'),
    exams: line('Exams', 'Exams it maps to'),
    trainer: line('Trainer', 'Your trainer'),
    perks: line('Perks', 'Membership perks'),
    batches: line('Batches', 'Upcoming batches'),
    book: line('Button of a batch', 'Book Now'),
    bookingForm: line('Heading of its form', 'Book your seat'),
    noBatches: line('While there is no batch', 'The next dates are being fixed. Ask us for them.'),
    chat: line('WhatsApp button', 'Ask about dates and fees'),
    greeting: line('What the chat begins with, before the title', 'Hello, I have a question about'),
    plan: text('In the PDF, over the stages', { default: 'How it is arranged', ...IN_PDF }),
    join: text('Last heading of the PDF', { default: 'How to join', ...IN_PDF }),
  }),
};

export type Course = DocumentOf<typeof fields>;
export type CourseCard = CardOf<typeof card>;
export type StartingCourse = Stored<typeof fields>;
export type CourseInHindi = Translated<StartingCourse>;
