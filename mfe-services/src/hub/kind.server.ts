import {
  choice,
  defineKind,
  group,
  icon,
  link,
  list,
  longText,
  pageFields,
  reference,
  text,
} from '@parkota/contract/fields';
import type { DocumentOf } from '@parkota/contract/fields';
import { CATEGORY_LABELS, HUB_PATH } from '../categories';
import { ICONS } from '../icons.server';

const fields = {
  ...pageFields,
  eyebrow: text('Above the title', { optional: true }),
  lede: longText('Opening line'),
  chooser: text('The menu’s button, on a phone', { default: 'Choose a category', hi: 'कैटेगरी चुनें' }),
  categories: list(
    'Categories',
    group('Category', {
      id: choice('Category', CATEGORY_LABELS),
      icon: icon('Icon', ICONS),
      title: text('Heading'),
      description: longText('Text'),
    }),
    { hint: 'The first is shown until the visitor chooses another. One without services is left out.' },
  ),
  start: group(
    'Where to start',
    {
      eyebrow: text('Above the heading', { optional: true }),
      title: text('Heading'),
      points: list(
        'Problems',
        group('Problem', {
          situation: text('Situation'),
          service: reference('Service', { kinds: ['service'] }),
        }),
      ),
      otherwise: text('For any other problem'),
      otherwiseLink: link('Its link', { optional: true }),
    },
    { hint: 'For the buyer who knows the problem, and not the name of the service.' },
  ),
};

export type Hub = DocumentOf<typeof fields>;

export const kind = defineKind({
  label: 'Services hub',
  offering: 'Services',
  translated: true,
  fields,
  claims: ['description', 'lede', 'categories'],
  documents: [
    {
      slug: 'services',
      path: HUB_PATH,
      data: {
        title: 'Security Services',
        description:
          'VAPT and security assessments, digital forensics, compliance, managed security, incident response and cyber drills for organisations in India.',
        eyebrow: 'For organisations',
        lede: 'Test your defences, investigate what went wrong, and prepare for the audit. Every service sets out its method, what you receive and what we need from you.',
        categories: [
          {
            id: 'assessment-services',
            icon: 'ScanSearch',
            title: 'Find the weakness before someone else does',
            description:
              'Vulnerability assessment and penetration testing (VAPT) of what you build and run. Each finding comes with proof, a severity that reflects your business, and a fix that your engineers can apply.',
          },
          {
            id: 'digital-forensics',
            icon: 'Fingerprint',
            title: 'Establish what happened, and be able to show it',
            description:
              'Preservation, examination and recovery of electronic evidence for companies and their counsel, with training and laboratory consulting for those who do this work themselves.',
          },
          {
            id: 'compliance-management',
            icon: 'ClipboardCheck',
            title: 'Meet the auditor with the evidence in hand',
            description:
              'We work out which requirements apply to you, help close the gaps, and assemble the records that a certification body, an assessor or a regulator will ask to see.',
          },
          {
            id: 'managed-security',
            icon: 'Radar',
            title: 'Keep watch between one assessment and the next',
            description:
              'Detection and response 24/7, and recurring reviews of your cloud accounts and network, for teams that cannot staff a security operations centre of their own.',
          },
          {
            id: 'incident-response',
            icon: 'Siren',
            title: 'Contain the attack and get back to work',
            description:
              'Help during a breach, a search for intruders who may already be inside, and the preparation that makes a six-hour reporting deadline achievable.',
          },
          {
            id: 'simulations-and-drills',
            icon: 'Swords',
            title: 'Have the bad day on your own terms',
            description:
              'A red team tests whether your defenders notice a real intrusion. Drills and table-top exercises test what your people decide once they do.',
          },
        ],
        start: {
          eyebrow: 'Where to start',
          title: 'Begin with the problem you have',
          points: [
            {
              situation: 'Files are encrypted, or an account has been taken over',
              service: 'service.breach',
            },
            {
              situation: 'A customer wants a VAPT report before signing',
              service: 'service.application-security',
            },
            {
              situation: 'A tender asks for an information security certificate',
              service: 'service.iso-27001',
            },
            {
              situation: 'An employee has left, and you suspect that data left too',
              service: 'service.forensic-acquisition',
            },
            { situation: 'Nobody reads the security alerts after office hours', service: 'service.response' },
            {
              situation: 'The board wants to know whether the crisis plan works',
              service: 'service.cyber-drill',
            },
          ],
          otherwise: 'Or describe it to us',
          otherwiseLink: '/contact',
        },
      },
    },
  ],
});
