import { group, list, number, pageFields, picture, text, type DocumentOf } from '@parkota/contract/fields';
import { buttons, figureLabels, heading, linkFields, point, symbol } from '../parts/fields.server';

const EMPTY = 'Left out of the page while it is empty.';

export const fields = {
  ...pageFields,
  banner: group('Top of the page', {
    ...heading,
    picture: picture('Picture', { hint: 'Beside the heading.' }),
  }),
  legalName: text('Legal name', {
    optional: true,
    translated: false,
    hint: `As the company is registered. ${EMPTY}`,
  }),
  foundingYear: text('Founding year', {
    optional: true,
    max: 4,
    translated: false,
    hint: `Such as 2019. ${EMPTY}`,
  }),
  figures: figureLabels,
  work: group('What we do', {
    ...heading,
    lines: list('Lines of work', group('Line of work', { ...point, ...linkFields })),
  }),
  reasons: group('Why choose us', {
    ...heading,
    points: list('Reasons', group('Reason', { ...point, icon: symbol }), {
      hint: 'Without any, this part is left out.',
    }),
  }),
  leadership: group('Leadership', heading, { hint: 'The people themselves are under Site content.' }),
  presence: group(
    'Where we are',
    {
      ...heading,
      buttons,
      town: text('Town on the map', { max: 40 }),
      across: number('Its mark, from the left', {
        max: 100,
        hint: 'Per cent of the map. Watch the preview.',
      }),
      down: number('Its mark, from the top', { max: 100 }),
      picture: picture('Picture', { hint: 'Shown in place of the map.' }),
    },
    { hint: 'The addresses are in Settings.' },
  ),
  labels: group('Other words', {
    legalName: text('Before the legal name', { default: 'Registered as', hi: 'रजिस्टर्ड नाम' }),
    foundingYear: text('Before the founding year', { default: 'Founded in', hi: 'शुरुआत का साल' }),
  }),
};
export type Company = DocumentOf<typeof fields>;
