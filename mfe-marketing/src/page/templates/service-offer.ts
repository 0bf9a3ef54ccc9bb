import type { StartingPage } from '../fields.server';

export const serviceOffer: StartingPage = {
  title: 'Find your weak spots before someone else does',
  description: 'Tell {name} what you run, and get a written scope and a quote for testing it.',
  blocks: [
    {
      type: 'banner',
      eyebrow: 'Security assessment',
      lede: 'Tell us what you run. We reply with what we would test, how long it would take and what it would cost.',
      buttons: [{ label: 'Ask for a quote' }],
    },
    {
      type: 'benefits',
      title: 'What you receive',
      items: [
        {
          icon: 'FileSearch',
          title: 'Findings with evidence',
          text: 'Each comes with the steps that reproduce it.',
        },
        {
          icon: 'Route',
          title: 'An order of work',
          text: 'Ranked by what each could cost you, so that your team knows where to begin.',
        },
        { icon: 'Bug', title: 'A fix for each', text: 'Written for the engineer who has to make it.' },
        {
          icon: 'Briefcase',
          title: 'A summary for management',
          text: 'The risk in plain words, for those who approve the budget.',
        },
      ],
    },
    {
      type: 'steps',
      title: 'How an engagement runs',
      items: [
        { title: 'Scope', text: 'We agree in writing what is tested, when, and what must not be touched.' },
        { title: 'Test', text: 'You name one contact, who hears of anything urgent as we find it.' },
        { title: 'Report', text: 'We take your team through the findings, and answer their questions.' },
      ],
    },
    { type: 'testimonials', title: 'What clients say', audience: 'corporate' },
    {
      type: 'form',
      title: 'Begin with a short call',
      lede: 'Rough answers will do. Send no passwords or details of known weaknesses here.',
      hasContacts: true,
    },
  ],
  form: {
    title: 'Ask for a quote',
    contact: 'emailFirst',
    message: 'optional',
    questions: [
      { type: 'text', words: 'Company', isRequired: true },
      {
        type: 'several',
        words: 'What should be tested?',
        options: ['Website or API', 'Mobile app', 'Network', 'Cloud'],
      },
      { type: 'yesNo', words: 'Is it for an audit with a deadline?' },
    ],
    button: 'Ask for a quote',
    thanks: 'Thank you! We will be in touch to agree the scope.',
  },
};
