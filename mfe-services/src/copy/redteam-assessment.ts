import type { StartingService } from '../service/fields.server';

export const redteamAssessment: StartingService = {
  slug: 'redteam-assessment',
  path: '/redteam-assessment',
  data: {
    title: 'Red Team Assessment',
    description:
      'A covert, authorised intrusion towards agreed objectives, which measures whether your defenders detect and stop a realistic attacker.',
    icon: 'Swords',
    categories: ['simulations-and-drills'],
    lede: 'A patient attacker, a real objective, and defenders who have not been told. Would anyone notice in time?',
    overview: {
      title: 'A test of the defence, as it runs on an ordinary day',
      paragraphs: [
        'A penetration test looks for as many weaknesses as it can in a defined set of systems. A red team needs only one route, and takes it quietly. The objective is something your board would recognise as harm: reaching the payment approval system, reading a marked design file, or gaining the rights needed to erase backups.',
        'Only a small control team on your side knows the dates. Everyone else responds as they normally would, so the result reflects your people, procedures and suppliers as well as your tools. It suits organisations that already patch, test and monitor. If you have no monitoring yet, a network assessment will teach you more for less.',
      ],
    },
    benefits: [
      {
        title: 'Detection, measured',
        text: 'You learn how long each action went unseen, and how long an alert waited for a decision.',
      },
      {
        title: 'Spending with evidence behind it',
        text: 'The exercise shows which products raised the alarm and which only stored a log line.',
      },
      {
        title: 'Defenders who have met an intruder',
        text: 'Your analysts investigate real traces on their own systems, with nothing at stake.',
      },
    ],
    scope: {
      title: 'What is put to the test',
      firstColumn: 'Defence',
      secondColumn: 'How we probe it',
      rows: [
        {
          title: 'Public footprint',
          text: 'Staff names, leaked credentials, supplier portals and exposed services, gathered as an outsider would gather them.',
        },
        {
          title: 'People and help desk',
          text: 'Targeted email and telephone pretexts, approved beforehand, including a request to reset someone’s second factor.',
        },
        {
          title: 'Endpoints and identity',
          text: 'Whether code can run, persist and borrow another user’s session without your endpoint agent objecting.',
        },
        {
          title: 'Internal boundaries',
          text: 'Movement from the office network towards the objective, then the transfer of harmless marker data to the outside.',
        },
        {
          title: 'The response itself',
          text: 'Whether alerts are connected into one incident, escalated to someone with authority, and followed by a complete eviction.',
        },
      ],
    },
    method: {
      title: 'How the campaign unfolds',
      unit: 'week',
      phases: [
        {
          title: 'Objectives and rules',
          from: 1,
          to: 2,
          text: 'The control team signs off targets, forbidden actions, a stop word and a way to tell our activity from a genuine attack.',
        },
        {
          title: 'Reconnaissance',
          from: 2,
          to: 3,
          text: 'We build scenarios from the techniques of groups known to target your sector, and from what you reveal in public.',
        },
        {
          title: 'Initial access',
          from: 4,
          to: 5,
          text: 'If the perimeter holds for the allotted time, we record that success and continue from a foothold that you grant.',
        },
        {
          title: 'Towards the objective',
          from: 5,
          to: 8,
          text: 'Every command is logged with its time. We become gradually noisier to find the level at which you see us.',
        },
        {
          title: 'Clean up and replay',
          from: 9,
          to: 10,
          text: 'Implants and accounts are removed. Attackers and defenders then sit together and rerun the missed steps until they raise alerts.',
        },
      ],
    },
    youReceive: [
      'A narrative of the campaign, written so that directors can follow it',
      'Our activity log set beside your alerts and tickets, minute by minute',
      'Each technique marked as blocked, alerted, only logged or invisible',
      'Detection ideas and control changes, ranked by how early they break the chain',
      'A list of everything we placed in your environment, and its removal',
    ],
    youProvide: [
      'A letter of authority from an officer entitled to give it',
      'Two or three trusted contacts, reachable throughout',
      'Legal and HR approval for social engineering',
      'Consent from any third party whose systems are in scope',
    ],
    standards: [
      {
        title: 'MITRE ATT&CK',
        text: 'A common name for every technique, shared by our log and your detection rules.',
      },
      {
        title: 'TIBER-EU',
        text: 'A European framework from which we borrow the control team and the closing replay. This is not a regulator-supervised TIBER test.',
      },
      {
        title: 'Information Technology Act, 2000',
        text: 'Section 43 turns on the owner’s permission, so nothing starts until that is in writing.',
      },
    ],
    limit: {
      title: 'Realistic, within firm limits',
      text: 'We do not encrypt or destroy data, move money, or target anyone’s personal accounts or family. An employee who is deceived is described by role, because the finding concerns the process that let one mistake matter.',
    },
    related: ['service.cyber-drill', 'service.network-security', 'service.readlines'],
    pitch: {
      title: 'Name the thing you could not afford to lose',
      text: 'Write from outside the team that will be tested, and keep the circle small. We will start with a private conversation about objectives.',
    },
  },
};
