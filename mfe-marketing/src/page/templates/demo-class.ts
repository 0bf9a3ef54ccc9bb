import type { StartingPage } from '../fields.server';

export const demoClass: StartingPage = {
  title: 'Sit in on a class, free',
  description: 'Try a free demo class at {name} before you choose a cybersecurity course.',
  blocks: [
    {
      type: 'banner',
      eyebrow: 'Free demo class',
      lede: 'Meet a trainer, watch an attack on a practice machine, and see whether you enjoy this work.',
      points: ['Nothing to pay', 'Nothing to prepare', 'Questions are welcome'],
      hasForm: true,
    },
    {
      type: 'steps',
      eyebrow: 'In the class',
      title: 'Watch it, try it, ask about it',
      items: [
        {
          title: 'Watch a break-in',
          text: 'The trainer finds a weakness in a machine that was built for the purpose, and explains each move.',
        },
        {
          title: 'See it mended',
          text: 'Then comes the defender’s side: the trace that it left, and the fix.',
        },
        {
          title: 'Ask what comes next',
          text: 'Which course suits what you know, how long it takes, and what it costs.',
        },
      ],
    },
    {
      type: 'catalogue',
      eyebrow: 'If you like it',
      title: 'Three ways to go on',
      items: [
        { card: 'course.ethical-hacking' },
        { card: 'course.advanced-security' },
        { card: 'course.cybersecurity-expert' },
      ],
    },
    {
      type: 'faq',
      title: 'Before you come',
      items: [
        {
          question: 'Do I need to know programming?',
          answer: 'No. If you can use a browser, you can follow the class.',
        },
        {
          question: 'When is it?',
          answer:
            'Choose a day in the form. If it shows none, send it and we will call you with the next date.',
        },
        {
          question: 'Must I join a course afterwards?',
          answer: 'No. The class is there to help you decide.',
        },
      ],
    },
    { type: 'demos', lede: 'Choose a class, and your place is booked at once.' },
    { type: 'action', title: 'See for yourself', label: 'Keep me a place' },
  ],
  form: {
    title: 'Keep a place',
    contact: 'phone',
    questions: [
      { type: 'one', words: 'What do you do now?', options: ['I study', 'I work', 'I am looking for work'] },
    ],
    button: 'Book my free class',
    thanks: 'Thank you! We will call you with the day and the time.',
    nextSteps: [{ type: 'whatsapp' }],
  },
  hasMenu: false,
};
