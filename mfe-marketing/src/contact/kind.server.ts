import { defineKind, type Stored } from '@parkota/contract/fields';
import { fields } from './fields.server';
import { hi } from './hindi-draft.server';

const words: Stored<typeof fields> = {
  title: 'Contact Us',
  description:
    'Phone, email, WhatsApp, business hours and our Jaipur addresses, with a form for questions about courses, corporate training and security services.',
  banner: {
    eyebrow: 'Contact',
    title: 'Talk to us',
    lede: 'About a course, an internship, training for your team, or a system that you need tested, investigated or defended.',
    write: 'Write to us',
    whatsapp: 'WhatsApp',
  },
  details: { title: 'Call, write or visit', follow: 'Follow us' },
  form: { title: 'Send us a message', lede: 'Add your phone number if you would like a call back.' },
  advice: {
    title: 'What helps us answer well',
    points: [
      {
        title: 'Choosing a course',
        text: 'Tell us what you have studied, whether you work, and how many months you can give.',
        label: 'Compare the diplomas',
        href: '/courses',
      },
      {
        title: 'Training a team',
        text: 'Tell us the subject, how many people, where they sit and what they must be able to do afterwards.',
        label: 'See the catalogue',
        href: '/cotraining',
      },
      {
        title: 'Dealing with an incident',
        text: 'Phone us, from a device that you trust. Keep passwords and evidence out of the form.',
        label: 'Incident and breach response',
        href: '/breach',
      },
    ],
  },
};

export const kind = defineKind({
  label: 'Contact page',
  translated: true,
  isModelTranslated: true,
  fields,
  documents: [{ slug: 'contact', path: '/contact', data: words, hi }],
});
