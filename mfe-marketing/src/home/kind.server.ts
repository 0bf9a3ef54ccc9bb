import { defineKind, type Stored } from '@parkota/contract/fields';
import { fields } from './fields.server';
import { hi } from './hindi-draft.server';

const words: Stored<typeof fields> = {
  title: 'Cybersecurity Training and Services in Jaipur',
  description:
    'Hands-on cybersecurity diplomas of 3, 6 and 12 months, internships and corporate training, with assessment, forensics and incident response for companies.',
  hero: {
    eyebrow: 'Cybersecurity training and services',
    title: 'Learn how they break in.',
    emphasis: 'Then keep them out.',
    lede: 'Diplomas of 3, 6 and 12 months in Jaipur, taught in live labs by a company that also tests and defends real systems.',
    buttons: [
      { label: 'See the courses', href: '/courses' },
      { label: 'Secure my company', href: '/services' },
    ],
    form: { title: 'Get Started Today', lede: 'A counsellor will call you back.' },
  },
  partners: 'Partners and sponsors',
  featured: {
    eyebrow: 'Featured courses',
    title: 'Pick the depth you need',
    link: { label: 'All courses', href: '/courses' },
    courses: [
      {
        href: '/diploma-course1',
        text: 'Attack and defend networks, web apps and cloud.',
        audience: 'For graduates and IT staff',
        icon: 'ShieldCheck',
      },
      {
        href: '/courses/soc-analyst',
        text: 'Triage alerts and follow them through a working SIEM.',
        audience: 'For future defenders',
        icon: 'Radar',
      },
      {
        href: '/diploma-course2',
        text: 'Red teaming, forensics and a capstone audit.',
        audience: 'For a change of career',
        icon: 'Swords',
      },
      {
        href: '/diploma-course',
        text: 'From the Linux shell to your first report.',
        audience: 'For beginners',
        icon: 'Terminal',
      },
    ],
  },
  batches: {
    eyebrow: 'Upcoming batches',
    title: 'Secure Your Seat',
    lede: 'Seats are limited, so that every lab gets reviewed.',
    button: 'Book Now',
    formTitle: 'Book your seat',
    whenNone: 'The next dates are being fixed.',
    askLink: 'Ask us to call when a batch opens',
  },
  benefits: {
    eyebrow: 'Why learn here',
    title: 'Security is a craft. We teach it at the keyboard.',
    lede: 'Slides can name an attack. You understand it once you have carried it out, caught it and explained it.',
    points: [
      {
        title: 'A lab for every topic',
        text: 'You run each attack on a machine built for it, then find its traces in the logs and close the hole.',
        icon: 'FlaskConical',
      },
      {
        title: 'Trainers who do the work',
        text: 'The same company runs assessments, forensics and incident response, so lessons follow how the job is done.',
        icon: 'Users',
      },
      {
        title: 'You learn to write it up',
        text: 'A finding counts only when someone can act on it. Labs end in a report with evidence, impact and a fix.',
        icon: 'FileText',
      },
      {
        title: 'A way on from the classroom',
        text: 'With your lab reports to show, apply for a six-month internship in a SOC, in testing or in research.',
        icon: 'Route',
      },
    ],
  },
  products: {
    eyebrow: 'Our products',
    title: 'Keep practising between classes',
    link: 'Visit',
    soon: 'Coming Soon',
  },
  testimonials: { eyebrow: 'Testimonials', title: "In our students' words" },
  employers: 'Where our students work',
  faq: { eyebrow: 'FAQ', title: 'What people ask before they join' },
  demo: {
    title: 'Sit in on a class first',
    text: 'Meet a trainer, try a lab and ask the students what it is like. Then decide.',
    button: 'Book A Demo',
    form: { title: 'Join Us Today', lede: 'Tell us which course you would like to see.' },
  },
  contact: {
    title: 'Contact Us',
    lede: "About a course, your team's training or your company's security.",
    form: { title: 'Send us a message' },
  },
};

export const kind = defineKind({
  label: 'Home page',
  translated: true,
  isModelTranslated: true,
  fields,
  claims: ['description', 'hero', 'featured', 'batches', 'benefits', 'demo'],
  documents: [{ slug: 'home', path: '/', isFixed: true, data: words, hi }],
});
