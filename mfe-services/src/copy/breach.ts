import type { StartingService } from '../service/fields.server';

export const breach: StartingService = {
  slug: 'breach',
  path: '/breach',
  data: {
    title: 'Incident and Breach Response',
    description:
      'Help with ransomware, account takeover and data theft: contain the attack, find its cause, support your reports and restore safely.',
    icon: 'Siren',
    categories: ['incident-response'],
    lede: 'Under attack now? Disconnect affected machines from the network, leave them powered on, and contact us from a device that you trust.',
    overview: {
      title: 'What to do in the first hour',
      paragraphs: [
        'Take your backups offline before the attacker reaches them. Do not wipe or reinstall anything, and do not answer a ransom note. Assume that company email is being read and move the discussion to phone calls. If money has been transferred, ring your bank and the national cyber fraud helpline, 1930, immediately.',
        'Write down when you first noticed the problem. Ransomware, data breaches and unauthorised access are among the incidents that must be reported to CERT-In within six hours of being noticed, and you may report with the facts you have so far. We join your IT team to stop the spread, establish what happened and bring services back in a state you can trust.',
      ],
    },
    benefits: [
      {
        title: 'Order in a confused day',
        text: 'One lead keeps the task list, the decision log and the schedule of updates.',
      },
      {
        title: 'An eviction that holds',
        text: 'Every known way back in is closed together, so the intruder gets no chance to adapt.',
      },
      {
        title: 'Disclosure based on evidence',
        text: 'You can tell customers what was taken, what was not, and what cannot be determined.',
      },
    ],
    scope: {
      title: 'What we investigate',
      firstColumn: 'Incident',
      secondColumn: 'What has to be established',
      rows: [
        {
          title: 'Ransomware',
          text: 'How the operators entered, which credentials they hold, whether data left before encryption, and which backups predate them.',
        },
        {
          title: 'Business email compromise',
          text: 'Which mailboxes were opened, what rules and tokens remain, and who else has been sent false payment details.',
        },
        {
          title: 'Leaked records',
          text: 'Whether the sample is authentic, the system and date it came from, and the people and fields affected.',
        },
        {
          title: 'Hacked website or server',
          text: 'The flaw that was exploited, any web shells or payment skimmers, and what the server could reach internally.',
        },
        {
          title: 'Stolen cloud credentials',
          text: 'Everything the key was used for, including identities, snapshots and machines created in unused regions.',
        },
      ],
    },
    method: {
      title: 'Several tracks at once',
      unit: 'day',
      phases: [
        {
          title: 'Triage',
          from: 1,
          to: 1,
          text: 'On the first call we establish what is known, open a safe channel and list the reporting deadlines already running.',
        },
        {
          title: 'Contain and preserve',
          from: 1,
          to: 2,
          text: 'Hosts are isolated and sessions revoked. Memory and short-lived logs are saved before any change destroys them.',
        },
        {
          title: 'Investigate',
          from: 2,
          to: 7,
          text: 'We work back to the first entry and outwards to each system touched, sweeping the estate for every new indicator.',
        },
        {
          title: 'Evict and restore',
          from: 4,
          to: 10,
          text: 'Secrets are rotated and the entry point closed. Identity systems return first, then business services, under close observation.',
        },
        {
          title: 'Review',
          from: 11,
          to: 12,
          text: 'A meeting without blame sets out the cause, what slowed the response and the changes that matter most.',
        },
      ],
    },
    youReceive: [
      'Regular situation updates in language that management can act on',
      'Technical content for notices to CERT-In, your regulator, the police and your insurer',
      'Indicators of compromise, and checks for each system before it is reconnected',
      'A final report on the root cause, the sequence of events and the data affected',
    ],
    youProvide: [
      'Someone with authority to take systems offline',
      'Administrators who know the environment, and emergency access for us',
      'The alert, ransom note or message that revealed the incident',
      'Your insurer’s conditions, as some require consent before responders are appointed',
    ],
    standards: [
      {
        title: 'NIST SP 800-61r3',
        text: 'Incident response recommendations, from detection through to recovery.',
      },
      {
        title: 'CERT-In Directions of 28 April 2022',
        text: 'Mandatory reporting under section 70B of the IT Act.',
      },
      {
        title: 'DPDP Act, 2023 and Rules, 2025',
        text: 'Its duties begin in May 2027. The breach rule then calls for notice to affected people and the Data Protection Board without delay, with details to the Board in 72 hours.',
      },
    ],
    limit: {
      title: 'Do not wait for us before you report',
      text: 'Whoever notices an incident has a duty to report it to CERT-In: your organisation, and a responder or provider too. Engaging us neither pauses your duty nor passes it on. We supply facts for you and your counsel. We cannot promise that encrypted files or transferred money will be recovered.',
    },
    related: ['service.forensic-analysis', 'service.data-recovery', 'service.response'],
    pitch: {
      title: 'Tell us what you are seeing',
      text: 'If the attack is in progress, telephone us instead of waiting for a written reply. When you do write, use an address outside the affected systems and include a mobile number.',
    },
  },
};
