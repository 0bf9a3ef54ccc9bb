import type { StartingCorporate } from './kind.server';

export const data: StartingCorporate = {
  title: 'Corporate Training',
  description:
    'Hands-on training for teams, from Oracle, Microsoft and Linux to security, testing and leadership, fitted to the systems you run.',
  lede: 'Databases, code, infrastructure, security and management, taught on the systems that your people use on Monday morning.',
  icon: 'Presentation',
  highlights: [
    { title: 'Expert trainers', text: 'Who work with what they teach' },
    { title: 'Quality assured', text: 'Labs are run through before each class' },
    { title: '3-stage feedback', text: 'Early, at the end and back at work' },
  ],
  reach: {
    regions: [
      'Gulf Countries',
      'United States',
      'United Kingdom',
      'Australia',
      'Singapore',
      'Malaysia',
      'India',
      'East Africa',
    ],
  },
  reasons: {
    entries: [
      {
        title: 'Fitted to your systems',
        text: 'The outline follows your versions, your tools and the project that is coming.',
      },
      {
        title: 'Mostly hands-on',
        text: 'Each program builds up to an exercise taken from working life. Its page tells you which.',
      },
      {
        title: 'Security throughout',
        text: 'We are a security company, so the safe way to do a thing is the way that is taught.',
      },
      {
        title: 'Grouped by level',
        text: 'A check beforehand keeps beginners from drowning and seniors from drifting off.',
      },
      {
        title: 'Around your rota',
        text: 'Full days or short sessions, in a room or online, so that the desk stays staffed.',
      },
      {
        title: 'Something to keep',
        text: 'Notes and lab guides stay with the team, for the day they need them.',
      },
    ],
  },
  feedback: {
    lede: 'We ask how it is going three times, because one form at the end comes too late to help.',
    steps: [
      {
        title: 'After the first session',
        text: 'Is the pace right, and the level? There is still time to change both.',
      },
      {
        title: 'On the last day',
        text: 'Participants rate the course, and a practical task shows what they can now do.',
      },
      {
        title: 'Back at work',
        text: 'We ask their manager what is being used, and what needs another look.',
      },
    ],
  },
};
