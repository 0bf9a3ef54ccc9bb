import { defineKind, type Stored } from '@parkota/contract/fields';
import { fields } from './fields.server';

const words: Stored<typeof fields> = {
  title: 'About the Company',
  description:
    '{name} is a cybersecurity training institute and security services company in Jaipur: what we do, how we work, and who leads it.',
  banner: {
    eyebrow: 'Company',
    title: 'We teach the work that we do',
    lede: '{name} is a cybersecurity company in Jaipur. We train the people who will defend systems, and we test, watch and investigate the systems themselves.',
  },
  work: {
    eyebrow: 'What we do',
    title: 'An institute and a security practice',
    lines: [
      {
        title: 'We teach',
        text: 'Diplomas of 3, 6 and 12 months, certification courses and six-month internships, for people who want security as their trade.',
        label: 'Courses',
        href: '/courses',
      },
      {
        title: 'We train teams',
        text: 'Programs for company staff, in security and in the platforms that they run every day.',
        label: 'Corporate training',
        href: '/cotraining',
      },
      {
        title: 'We test and defend',
        text: 'VAPT and other assessments, digital forensics, compliance, managed security and incident response.',
        label: 'Services',
        href: '/services',
      },
    ],
  },
  reasons: {
    eyebrow: 'Why choose us',
    title: 'The classroom and the casework keep each other honest',
    points: [
      {
        title: 'One company, both sides',
        icon: 'ArrowLeftRight',
        text: 'We break in by agreement, and we investigate when someone else has. Each kind of work sharpens the other.',
      },
      {
        title: 'Evidence before opinion',
        icon: 'FileSearch',
        text: "A student's lab and a client's assessment end the same way: what was found, how to reproduce it, and what to do about it.",
      },
      {
        title: 'Plain words',
        icon: 'MessageSquareText',
        text: 'Teaching beginners keeps us clear. The engineer gets the technical detail, and the manager gets a decision to make.',
      },
      {
        title: 'From finding to skill',
        icon: 'GraduationCap',
        text: 'When a test shows a gap in what your people know, the company that found it can also teach them to close it.',
      },
    ],
  },
  leadership: { eyebrow: 'Leadership', title: 'The people who answer for it' },
  presence: {
    eyebrow: 'Our presence in India',
    title: 'At home in Jaipur',
    lede: 'The old city was planned with a wall around it and gates to let the right people through. We work on the same problem.',
    buttons: [
      { label: 'Plan a visit', href: '/contact' },
      { label: 'See events', href: '/events' },
    ],
    town: 'Jaipur',
    // 26.91° N, 75.79° E on the outline's Mercator grid.
    across: 26,
    down: 36,
  },
};

export const kind = defineKind({
  label: 'Company page',
  translated: true,
  fields,
  claims: ['banner', 'work', 'reasons'],
  documents: [{ slug: 'company', path: '/company', data: words }],
});
