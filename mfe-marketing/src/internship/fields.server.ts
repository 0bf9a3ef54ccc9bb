import { group, list, longText, pageFields, text, type DocumentOf } from '@parkota/contract/fields';
import { art, buttons, heading, linkFields, point } from '../parts/fields.server';

const position = group('Position', {
  title: text('Title', { hint: 'An application records it as its subject.' }),
  duration: text('Duration'),
  stipend: text('Stipend', {
    optional: true,
    hint: 'An amount for each month, or “Unpaid”. Left out of the page while it is empty.',
  }),
  description: longText('Description'),
  work: list('What the intern does', text('Task')),
  skills: list('Skills', text('Skill', { max: 60 })),
  ...art,
});

export const fields = {
  ...pageFields,
  banner: group('Top of the page', { ...heading, buttons }),
  openings: group('Positions', {
    ...heading,
    positions: list('Positions', position, { max: 20 }),
    stipendLabel: text('Word before a stipend', { default: 'Stipend', hi: 'स्टाइपेंड' }),
    button: text('Button to apply'),
    formTitle: text('Heading of the form', { hint: 'The position’s title follows it.' }),
    formLede: longText('Introduction of the form', { optional: true }),
  }),
  process: group('How to apply', {
    ...heading,
    link: group('Link under the heading', linkFields),
    steps: list('Steps', group('Step', point), { min: 1 }),
  }),
};
export type Internship = DocumentOf<typeof fields>;
