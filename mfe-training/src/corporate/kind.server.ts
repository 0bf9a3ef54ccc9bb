import {
  defineKind,
  group,
  pageFields,
  picture,
  type DocumentOf,
  type Stored,
} from '@parkota/contract/fields';
import { eyebrow, heading, line, lines, paragraph, subjectIcon, terms } from '../parts/fields.server';
import { data } from './starting-words';

const fields = {
  ...pageFields,
  eyebrow: eyebrow('For teams'),
  lede: paragraph('Introduction'),
  button: line('Button', 'Explore Our Courses'),
  photo: picture('Photograph', { hint: 'Without one, the icon is drawn in an arch.' }),
  icon: subjectIcon,
  rating: group(
    'Beside the rating',
    { title: line('After the figure', 'rating'), text: line('Under it', 'From those we have trained') },
    { hint: 'The figure itself is in Settings.' },
  ),
  highlights: terms('Highlights'),
  catalogue: group(
    'The catalogue',
    heading('Technical Certifications and Training', {
      eyebrow: 'The catalogue',
      lede: 'Choose a subject to see its programs, their exercises and what your team needs beforehand.',
    }),
    { hint: 'Its cards are your training categories, in their order.' },
  ),
  further: group('Further areas', {
    title: line('Heading', 'Further areas'),
    open: line('Link to an area’s page', 'See what each course covers'),
    request: line('Button', 'Request Program Details'),
  }),
  reach: group('Where you teach', {
    ...heading('One course for a team in several countries', {
      eyebrow: 'Global reach',
      lede: 'Tell us where your people are, and we will set the sessions by their working day.',
    }),
    regions: lines('Regions', 'Region', 'With none, this part is left out.'),
  }),
  reasons: group('Why choose you', { ...heading('Why choose us'), entries: terms('Reasons') }),
  feedback: group('How you ask for feedback', { lede: paragraph('Introduction'), steps: terms('Steps') }),
  testimonials: group(
    'Over the testimonials',
    heading('From the teams we have taught', { eyebrow: 'Testimonials' }),
  ),
  invitation: group('The closing invitation', {
    ...heading('Have a team in mind?', {
      lede: 'Pick a subject, and we will come back with an outline to discuss.',
    }),
    button: line('Button, and heading of its form', 'Request Course Information'),
  }),
};
export type Corporate = DocumentOf<typeof fields>;
export type StartingCorporate = Stored<typeof fields>;

export const kind = defineKind({
  label: 'Corporate training page',
  offering: 'Corporate training',
  translated: true,
  fields,
  claims: ['description', 'lede', 'highlights', 'reach', 'reasons', 'feedback'],
  documents: [{ slug: 'corporate', path: '/cotraining', data }],
});
