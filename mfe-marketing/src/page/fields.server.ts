import type { Price } from '@parkota/contract';
import {
  blocks,
  campaignFields,
  choice,
  file,
  flag,
  group,
  link,
  list,
  longText,
  number,
  pageFields,
  picture,
  reference,
  richText,
  text,
  type CardOf,
  type DocumentOf,
  type Field,
  type Stored,
} from '@parkota/contract/fields';
import { heading, point, symbol } from '../parts/fields.server';
import { form } from './form-fields.server';

/** Courses and services belong to other sections, which may leave out any of these. */
export type Listing = CardOf<{}> &
  Partial<CardOf<{ icon: typeof symbol; photo: typeof pageFields.sharePicture }>> & {
    duration?: string;
    price?: Price | null;
  };

const optionalHeading = { title: text('Heading', { optional: true }), lede: heading.lede };
const headed = (
  title: string,
  hi: string,
): Omit<typeof heading, 'title'> & { title: Field<string | undefined, string> } => ({
  ...heading,
  title: text('Heading', { default: title, hi }),
});

const button = {
  label: text('Words on the button', { max: 60 }),
  href: link('Leads to', { optional: true, hint: 'If empty, this page’s form.' }),
};
const buttons = list('Buttons', group('Button', button), {
  optional: true,
  max: 3,
  hint: 'The first stands out.',
});
const lines = list('Points', text('Point'), { optional: true, max: 12 });

export const types = {
  banner: group(
    'Banner',
    {
      title: text('Heading', { optional: true, hint: 'If empty, the page’s title.' }),
      eyebrow: heading.eyebrow,
      lede: heading.lede,
      points: lines,
      buttons,
      picture: picture('Picture'),
      hasForm: flag('Show the form in it'),
    },
    { hint: 'The top of the page, with or without the form.' },
  ),
  text: group(
    'Text',
    { title: optionalHeading.title, text: richText('Text') },
    { hint: 'Paragraphs, with headings, lists and links.' },
  ),
  picture: group(
    'Picture',
    { picture: picture('Picture'), caption: text('Caption', { optional: true }), ...optionalHeading },
    { hint: 'By itself, or beside a few words.' },
  ),
  photos: group(
    'Photographs',
    {
      ...heading,
      title: optionalHeading.title,
      shape: choice(
        'Of',
        { wide: 'Rooms and groups: wide', portrait: 'People, one by one: upright' },
        { default: 'wide' },
      ),
      items: list(
        'Photographs',
        group('Photograph', {
          picture: picture('Picture'),
          title: text('Name or caption', { optional: true, max: 120 }),
          text: longText('More about it', { optional: true, max: 300 }),
        }),
        { min: 1, max: 12 },
      ),
    },
    { hint: 'Your classroom, your trainers or your students, side by side.' },
  ),
  video: group(
    'Video',
    {
      video: file('Video', { accepts: 'video' }),
      poster: picture('Picture before it plays'),
      ...optionalHeading,
      transcript: longText('What is said in it', { optional: true, hint: 'For visitors who cannot listen.' }),
    },
    { hint: 'One that you upload. It is fetched only when it is played.' },
  ),
  pdf: group(
    'PDF',
    { file: file('PDF'), ...optionalHeading },
    { hint: 'For anyone to download. To ask for details first, make it the form’s next step.' },
  ),
  benefits: group(
    'Benefits',
    {
      ...headed('What you get', 'आपको क्या मिलता है'),
      items: list('Benefits', group('Benefit', { ...point, icon: symbol }), { min: 1, max: 12 }),
    },
    { hint: 'Reasons, each with a symbol.' },
  ),
  steps: group(
    'Steps',
    {
      ...headed('How it works', 'यह कैसे होता है'),
      items: list('Steps', group('Step', point), { min: 1, max: 12 }),
    },
    { hint: 'What happens, in which order.' },
  ),
  figures: group(
    'Figures',
    {
      title: optionalHeading.title,
      items: list(
        'Figures',
        group('Figure', { figure: text('Figure', { max: 20 }), label: text('What it counts', { max: 80 }) }),
        { optional: true, max: 8, hint: 'Without any, those in Settings are shown.' },
      ),
    },
    { hint: 'A few large numbers.' },
  ),
  catalogue: group(
    'Courses or services',
    {
      ...headed('What we offer', 'हमारे यहाँ क्या मिलता है'),
      items: list(
        'Cards',
        group('Card', {
          card: reference<Listing>('Course or service'),
          title: text('Heading', { optional: true, hint: 'If empty, its own title.' }),
          text: longText('Text', { optional: true, max: 500, hint: 'If empty, its own description.' }),
        }),
        { min: 1, max: 24 },
      ),
    },
    { hint: 'Cards that lead to their pages.' },
  ),
  batches: group(
    'Batches',
    {
      ...headed('Upcoming batches', 'आने वाले बैच'),
      course: reference('Only of this course', {
        optional: true,
        hint: 'If none, of the course that the form is about, or else of all. While that course is hidden, this block is left out.',
      }),
      most: number('At most', { default: 6, min: 1, max: 12 }),
    },
    { hint: 'The next ones from Site content. Left out while there is none.' },
  ),
  demos: group('Demo classes', headed('Pick your day', 'अपना दिन चुनिए'), {
    hint: 'This page’s form, with the next demo classes to book. Left out while none is coming.',
  }),
  fees: group(
    'Fees',
    {
      ...headed('Fees', 'फ़ीस'),
      items: list(
        'Plans',
        group('Plan', {
          title: text('Name', { max: 80 }),
          course: reference<Listing>('Show the price of', {
            optional: true,
            hint: 'While it is hidden, this plan is left out.',
          }),
          price: text('Or a fee in words', { optional: true, max: 40, hint: 'With its currency.' }),
          terms: text('Terms', {
            optional: true,
            hint: 'Such as “including GST” or “in three instalments”.',
          }),
          points: lines,
          highlight: text('Tag that makes it stand out', { optional: true, max: 30 }),
        }),
        { min: 1, max: 4 },
      ),
    },
    { hint: 'Up to four plans, side by side.' },
  ),
  testimonials: group(
    'Testimonials',
    {
      ...headed('In their words', 'उन्हीं की ज़ुबानी'),
      audience: choice(
        'Written by',
        { student: 'Students', corporate: 'Corporate clients' },
        { default: 'student' },
      ),
      most: number('At most', { default: 3, min: 1, max: 12 }),
    },
    { hint: 'From Site content.' },
  ),
  logos: group(
    'Logos',
    {
      title: text('Heading', { default: 'Who we work with', hi: 'हम किनके साथ काम करते हैं' }),
      source: choice('Whose', { partners: 'Partners', employers: 'Employers' }, { default: 'partners' }),
    },
    { hint: 'From Site content.' },
  ),
  faq: group(
    'FAQ',
    {
      ...headed('Questions that we are asked', 'अक्सर पूछे जाने वाले सवाल'),
      items: list(
        'Questions',
        group('Question', { question: text('Question'), answer: longText('Answer') }),
        {
          optional: true,
          max: 30,
          hint: 'Without any, those in Site content are shown.',
        },
      ),
    },
    { hint: 'Questions that open to show their answers.' },
  ),
  action: group(
    'Call to action',
    {
      title: text('Heading', { default: 'Ready to begin?', hi: 'शुरू करने के लिए तैयार हैं?' }),
      lede: heading.lede,
      ...button,
      label: text('Words on the button', { optional: true, max: 60 }),
    },
    { hint: 'A line and a button.' },
  ),
  form: group(
    'Form',
    {
      ...optionalHeading,
      points: lines,
      hasContacts: flag('Show our phone numbers, addresses and hours beside it'),
    },
    { hint: 'The page’s form. Its questions are under Form, below the blocks.' },
  ),
};

export const fields = {
  title: pageFields.title,
  blocks: blocks('Blocks', types, {
    optional: true,
    max: 200,
    hint: 'One that has nothing to show is left out.',
  }),
  form,
  searchTitle: pageFields.searchTitle,
  description: pageFields.description,
  sharePicture: pageFields.sharePicture,
  lang: choice(
    'Language',
    { en: 'English', hi: 'Hindi' },
    {
      default: 'en',
      hint: 'The font, and the form’s labels, notice and errors, follow it.',
    },
  ),
  hasMenu: flag('Show the site’s menu', {
    default: true,
    hint: 'Without it, a visitor from an advertisement has fewer ways to wander off.',
  }),
  ...campaignFields,
};

export type OwnPage = DocumentOf<typeof fields>;
export type StartingPage = Stored<typeof fields>;
