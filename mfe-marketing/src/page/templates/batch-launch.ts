import type { StartingPage } from '../fields.server';

export const batchLaunch: StartingPage = {
  title: 'A new batch is opening',
  description: 'A new batch opens soon at {name}. See the dates, and ask for the fee and the syllabus.',
  blocks: [
    {
      type: 'banner',
      eyebrow: 'Admissions are open',
      lede: 'Learn by doing the work: set up a lab, break into it with permission, and write down what you found.',
      points: [
        'See the whole syllabus before you decide',
        'Hear the fee and the timings in one call',
        'Asking commits you to nothing',
      ],
      hasForm: true,
    },
    {
      type: 'benefits',
      eyebrow: 'The course',
      title: 'What your weeks will hold',
      items: [
        {
          icon: 'Terminal',
          title: 'Hands on the keyboard',
          text: 'Each idea is followed by a machine on which to try it.',
        },
        {
          icon: 'Users',
          title: 'Someone to ask',
          text: 'When a command fails, a trainer looks at your screen with you.',
        },
        {
          icon: 'FileText',
          title: 'Work to show',
          text: 'You keep the notes and reports that you write, and can talk an interviewer through them.',
        },
      ],
    },
    { type: 'batches', eyebrow: 'Dates', title: 'Choose when to begin' },
    {
      type: 'steps',
      eyebrow: 'Admission',
      title: 'From this page to your first class',
      items: [
        { title: 'Send the form', text: 'A name and a number are enough.' },
        {
          title: 'Talk to a counsellor',
          text: 'Tell us what you have studied so far. We tell you whether this course fits, and what it costs.',
        },
        { title: 'Confirm your seat', text: 'You get the start date, the timings and what to bring.' },
      ],
    },
    { type: 'testimonials', title: 'From those who sat here before' },
    {
      type: 'action',
      title: 'Not sure that it is for you?',
      lede: 'Ask. It is better to find out on the phone than in the third week.',
      label: 'Ask for a call',
    },
  ],
  form: {
    title: 'Ask about this batch',
    questions: [{ type: 'one', words: 'When can you attend?', options: ['Weekdays', 'Weekends'] }],
    button: 'Call me back',
    thanks: 'Thank you! A counsellor will call you with the dates and the fee.',
    nextSteps: [{ type: 'whatsapp' }],
  },
  hasMenu: false,
};
