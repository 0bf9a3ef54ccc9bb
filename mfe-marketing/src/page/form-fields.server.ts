// What the owner says about a page's form.
import {
  blocks,
  choice,
  file,
  flag,
  group,
  link,
  list,
  longText,
  reference,
  text,
} from '@parkota/contract/fields';

const question = {
  words: text('Question', { max: 190, hint: 'Answers are kept under these words.' }),
  isRequired: flag('It must be answered'),
};
const options = list('Choices', text('Choice', { max: 120 }), { min: 2, max: 30 });
const button = text('Words on the button', { optional: true, max: 60 });

export const form = group(
  'Form',
  {
    title: text('Heading', { optional: true, hint: 'If empty, “Ask us”, in the page’s language.' }),
    lede: longText('Introduction', { optional: true, max: 500 }),
    about: reference('The course or service that it is about', {
      optional: true,
      hint: 'Its leads are counted, and shared out, under this.',
    }),
    contact: choice(
      'Besides a name, ask for',
      {
        phoneFirst: 'A phone number, and an optional email address',
        emailFirst: 'An email address, and an optional phone number',
        both: 'A phone number and an email address',
        either: 'Either of the two',
        phone: 'A phone number only',
        email: 'An email address only',
      },
      { default: 'phoneFirst', hint: 'The less you ask, the more people send.' },
    ),
    message: choice(
      'A box for a message',
      { none: 'None', optional: 'Optional', required: 'Required' },
      { default: 'none' },
    ),
    questions: blocks(
      'Questions',
      {
        text: group('Text', question, { hint: 'The visitor types a short answer.' }),
        one: group('One choice', { ...question, options }, { hint: 'Such as morning or evening.' }),
        several: group('Several choices', { ...question, options }, { hint: 'The visitor ticks any.' }),
        yesNo: group('Yes or no', question),
      },
      { optional: true, max: 10, item: 'Question', hint: 'Up to ten.' },
    ),
    button,
    thanks: longText('Thanks', { optional: true, max: 500, hint: 'Shown once it is sent.' }),
    nextSteps: blocks(
      'After it is sent',
      {
        whatsapp: group(
          'Chat on WhatsApp',
          {
            button,
            message: text('What the chat begins with', {
              optional: true,
              hint: 'If empty, the page’s title.',
            }),
          },
          { hint: 'With the number that is in Settings.' },
        ),
        file: group('Download a file', { button, file: file('PDF') }, { hint: 'Such as a syllabus.' }),
        page: group(
          'Go to a page',
          { button, href: link('Leads to') },
          { hint: 'One of yours, or any address, such as a WhatsApp group’s.' },
        ),
      },
      { optional: true, max: 1, item: 'Next step' },
    ),
  },
  { hint: 'It appears in each Form block, in a banner that has the form, and behind each batch.' },
);
