import { defineKind, group, pageFields, type DocumentOf } from '@parkota/contract/fields';
import { button, eyebrow, heading, line, paragraph } from '../parts/fields.server';

const fields = {
  ...pageFields,
  eyebrow: eyebrow('Programs'),
  lede: paragraph('Introduction'),
  diplomas: group(
    'Diplomas',
    {
      ...heading('A diploma for every depth', { eyebrow: 'Featured programs' }),
      button: line('Button', 'View Details'),
    },
    { hint: 'Each course says where it is listed, and what its card says.' },
  ),
  comparison: group('The comparison', {
    ...heading('Which one fits?', {
      eyebrow: 'Side by side',
      lede: 'Choose by where you start and how far you want to go.',
    }),
    fee: line('The row of fees', 'Fee'),
  }),
  specialised: group('Specialised courses', {
    ...heading('Or go deep into one subject', { eyebrow: 'Specialised courses' }),
    open: line('Link to a course', 'Course page'),
    chat: line('WhatsApp button', 'Contact Us'),
    greeting: line(
      'What the chat begins with, before the course’s title',
      'Hello, I would like to know more about',
    ),
    more: button('Button under the list', 'Explore More Courses', '/explore'),
  }),
  batches: group('Batches', {
    ...heading('Upcoming batches', { eyebrow: 'Dates' }),
    button: line('Button', 'Book Now'),
    formTitle: line('Heading of its form', 'Book your seat'),
  }),
};
export type Hub = DocumentOf<typeof fields>;

const data = {
  title: 'Cybersecurity Courses',
  description:
    'Compare diplomas of 3, 6 and 12 months, see their next batches, or take one subject such as SOC analysis, cloud security or forensics.',
  lede: 'Every month of every diploma ends in a piece of work that you hand in. Read the whole curriculum before you speak to anyone.',
};

const hi = {
  title: 'साइबर सिक्योरिटी कोर्स',
  description:
    '3, 6 और 12 महीने के डिप्लोमा की तुलना कीजिए, अगले बैच देखिए, या SOC एनालिसिस, क्लाउड सिक्योरिटी या फ़ॉरेंसिक्स जैसा कोई एक विषय सीखिए।',
  lede: 'हर डिप्लोमा में हर महीने आप एक प्रोजेक्ट बनाकर जमा करते हैं। किसी से बात करने से पहले पूरा सिलेबस यहीं पढ़ लीजिए।',
};

export const kind = defineKind({
  label: 'Courses page',
  offering: 'Courses',
  translated: true,
  isModelTranslated: true,
  fields,
  claims: ['description', 'lede'],
  documents: [{ slug: 'courses', path: '/courses', data, hi }],
});
