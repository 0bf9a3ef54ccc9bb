import {
  blocks,
  flag,
  group,
  link,
  list,
  longText,
  pageFields,
  picture,
  text,
  type DocumentOf,
  type Field,
  type Shown,
  type Stored,
} from '@parkota/contract/fields';
import { types } from '../page/fields.server';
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

const hiding = { isHidden: flag('Hide this band') };

/** A band whose words are in the fields that it `shows`, the first of which has the label `where`. */
const ownBand = (
  label: string,
  shows: string[],
  where = label,
): Field<Stored<typeof hiding> | undefined, Shown<typeof hiding>> => ({
  ...group(label, hiding, { hint: `Its words are further down, under “${where}”.` }),
  shows,
});

function hideable<Kept, Given>(block: Field<Kept, Given>): Field<Kept, Given & Shown<typeof hiding>> {
  const { types: _, ...schema } = block;
  return { ...schema, properties: { ...block.properties, ...hiding } };
}

const OWN_BANDS = {
  proof: ownBand('Figures and partners', ['figures', 'partners'], 'Words beside the figures'),
  featured: ownBand('Featured courses', ['featured']),
  seats: ownBand('Upcoming batches', ['batches']),
  reasons: ownBand('Why learn here', ['benefits']),
  products: ownBand('Products', ['products']),
  students: ownBand('Testimonials and employers', ['testimonials', 'employers'], 'Testimonials'),
  questions: ownBand('Questions', ['faq']),
  demo: ownBand('Invitation to a demo class', ['demo']),
  contact: ownBand('Contact', ['contact']),
};

const bands = blocks(
  'Bands, in their order',
  {
    photos: hideable(types.photos),
    picture: hideable(types.picture),
    text: hideable(types.text),
    video: hideable(types.video),
    pdf: hideable(types.pdf),
    benefits: hideable(types.benefits),
    steps: hideable(types.steps),
    figures: hideable(types.figures),
    catalogue: hideable(types.catalogue),
    fees: hideable(types.fees),
    testimonials: hideable(types.testimonials),
    logos: hideable(types.logos),
    faq: hideable(types.faq),
    action: hideable(types.action),
    ...OWN_BANDS,
  },
  {
    item: 'Band',
    max: 40,
    hint: 'Move or hide them, or add one, such as photographs of your classroom.',
    default: Object.keys(OWN_BANDS).map((type) => ({ type })),
  },
);

export const fields = {
  ...pageFields,
  hero: group('Top of the page', {
    ...heading,
    emphasis: text('End of the heading, in colour', { optional: true }),
    buttons,
    picture: picture('Picture', { hint: 'Shown in place of the drawing of a gate.' }),
    form: formHeading,
  }),
  bands,
  figures: figureLabels,
  partners: text('Heading of the partners’ logos', fromContent('logos')),
  featured: group('Featured courses', {
    ...heading,
    link: group('Link beside the heading', linkFields),
    courses: list(
      'Courses',
      group('Course', {
        href: link('Its page', { hint: 'While that page is hidden, this card is left out.' }),
        text: point.text,
        audience: text('Who it is for', { optional: true }),
        label: text('Heading', {
          optional: true,
          hint: 'If empty, the title of the course or service. A card for any other page needs one.',
        }),
        tag: text('Tag', { optional: true, hint: 'If empty, the course’s duration.' }),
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
