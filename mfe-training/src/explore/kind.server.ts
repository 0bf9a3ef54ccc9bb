import { defineKind, group, pageFields, type DocumentOf } from '@parkota/contract/fields';
import { button, eyebrow, line, paragraph } from '../parts/fields.server';

const fields = {
  ...pageFields,
  eyebrow: eyebrow('Specialised courses'),
  lede: paragraph('Introduction'),
  form: group(
    'The form',
    {
      title: line('Heading', 'What would you like to learn?'),
      choices: line('Over the choices', 'Courses'),
    },
    { hint: 'It offers every published course that is not a diploma.' },
  ),
  listTitle: line('Heading over the courses', 'What each one covers'),
  more: button('Link under the courses', 'Want several? See the diplomas', '/courses'),
};
export type Explore = DocumentOf<typeof fields>;

const data = {
  title: 'Explore Cybersecurity Courses',
  description:
    'Specialised courses, from network security to malware analysis and threat intelligence. Choose yours, and we will call with dates and fees.',
  lede: 'Tick every subject that interests you. A counsellor will tell you the dates, the fees and which to take first.',
};

export const kind = defineKind({
  label: 'Explore page',
  offering: 'Courses',
  translated: true,
  fields,
  documents: [{ slug: 'explore', path: '/explore', data }],
});
