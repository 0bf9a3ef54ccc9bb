import { group, link, list, pageFields, text, type DocumentOf } from '@parkota/contract/fields';
import { contactLabels, formHeading, heading, linkFields, point } from '../parts/fields.server';

export const fields = {
  ...pageFields,
  banner: group('Top of the page', {
    ...heading,
    write: text('Button to the form'),
    whatsapp: text('Button to WhatsApp'),
  }),
  details: group('Contact details', {
    ...heading,
    labels: contactLabels,
    follow: text('Heading of the social links'),
  }),
  directions: group('Directions', {
    href: link('Link to a map', {
      optional: true,
      hint: 'Left out of the page while it is empty. Each address in Settings can also have a map link.',
    }),
    label: text('Words on the link', { default: 'Get directions', hi: 'रास्ता देखें' }),
  }),
  form: formHeading,
  advice: group('What to tell us', {
    ...heading,
    points: list('Cases', group('Case', { ...point, ...linkFields }), {
      hint: 'Without any, this part is left out.',
    }),
  }),
};
export type Contact = DocumentOf<typeof fields>;
