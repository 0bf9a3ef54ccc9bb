import {
  group,
  link,
  list,
  longText,
  pageFields,
  picture,
  text,
  type DocumentOf,
} from '@parkota/contract/fields';
import {
  art,
  buttons,
  contactLabels,
  figureLabels,
  formHeading,
  heading,
  linkFields,
  point,
  symbol,
} from '../parts/fields.server';

const fromContent = (what: string): { hint: string } => ({
  hint: `The ${what} themselves are under Site content.`,
});

export const fields = {
  ...pageFields,
  hero: group('Top of the page', {
    ...heading,
    emphasis: text('End of the heading, in colour', { optional: true }),
    buttons,
    picture: picture('Picture', { hint: 'Shown in place of the drawing of a gate.' }),
    form: formHeading,
  }),
  figures: figureLabels,
  partners: text('Heading of the partners’ logos', fromContent('logos')),
  featured: group('Featured courses', {
    ...heading,
    link: group('Link beside the heading', linkFields),
    courses: list(
      'Courses',
      group('Course', {
        ...point,
        href: link('Its page', { hint: 'While that page is hidden, this card is left out.' }),
        duration: text('Duration', { optional: true }),
        audience: text('Who it is for', { optional: true }),
        ...art,
      }),
      { max: 12 },
    ),
  }),
  batches: group(
    'Upcoming batches',
    {
      ...heading,
      button: text('Button beside each batch'),
      formTitle: text('Heading of its form'),
      whenNone: longText('Introduction while there is no batch'),
      askLink: text('Link to the form while there is no batch'),
    },
    fromContent('batches'),
  ),
  benefits: group('Why learn here', {
    ...heading,
    points: list('Reasons', group('Reason', { ...point, icon: symbol }), {
      hint: 'Without any, this part is left out.',
    }),
  }),
  products: group(
    'Products',
    { ...heading, link: text('Link to a product'), soon: text('Tag of a product without a link') },
    { hint: 'The products themselves are in Settings. Without any, this part is left out.' },
  ),
  testimonials: group('Testimonials', heading, fromContent('testimonials')),
  employers: text('Heading of the employers’ logos', fromContent('logos')),
  faq: group('Questions', heading, fromContent('questions')),
  demo: group('Invitation to a demo class', {
    title: text('Heading', { optional: true, hint: 'Without one, this part is left out.' }),
    text: longText('Text', { optional: true }),
    button: text('Button'),
    form: formHeading,
  }),
  contact: group('Contact', { ...heading, labels: contactLabels, form: formHeading }),
};
export type Home = DocumentOf<typeof fields>;
