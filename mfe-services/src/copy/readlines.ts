import type { StartingService } from '../service/fields.server';

export const readlines: StartingService = {
  slug: 'readlines',
  path: '/readlines',
  data: {
    title: 'Incident Response Readiness and Compromise Assessment',
    description:
      'A hunt for intruders already in your systems, and a review of whether your logs, backups and playbooks would carry you through an incident.',
    icon: 'ListChecks',
    categories: ['incident-response'],
    lede: 'Two questions, answered together: is anyone already inside, and could you cope if they were?',
    overview: {
      title: 'Look now, while nothing is on fire',
      paragraphs: [
        'A vulnerability scan tells you how someone might get in. A compromise assessment searches for signs that someone has. It is worth doing before you connect an acquired company, after a supplier’s breach, or when a gateway stayed unpatched while its flaw was being exploited.',
        'The search doubles as a test of readiness, because it needs the same things as a real investigation: a list of machines, a way to collect from them, and logs that go back far enough. Wherever we are unable to get an answer, a responder would be stuck too. Those places become your improvement plan.',
      ],
    },
    benefits: [
      {
        title: 'Quiet intrusions brought to light',
        text: 'Stolen logins and legitimate remote tools seldom trigger antivirus, but they do leave a history.',
      },
      {
        title: 'Evidence there when you need it',
        text: 'Logging is corrected today; it cannot be switched on for last month.',
      },
      {
        title: 'A faster first day',
        text: 'Access, contacts and approvals are arranged before anyone is waiting for them.',
      },
    ],
    scope: {
      title: 'What we search and review',
      firstColumn: 'Focus',
      secondColumn: 'What we want to know',
      rows: [
        {
          title: 'Persistence',
          text: 'Are there services, scheduled tasks, SSH keys or web shells that nobody can account for?',
        },
        {
          title: 'Misused accounts',
          text: 'Do directory changes, app consents or sign-in patterns suggest that someone else is using a privileged identity?',
        },
        {
          title: 'Outbound traffic',
          text: 'Do DNS and proxy records show tunnels, known hostile servers or uploads to unapproved file-sharing sites?',
        },
        {
          title: 'Log coverage',
          text: 'Could you name the user behind an internal address on a given day five months ago?',
        },
        {
          title: 'Backups',
          text: 'Is one copy beyond a domain administrator’s reach, and when was the directory itself last restored from it?',
        },
        {
          title: 'Playbooks',
          text: 'Would the engineer on duty know whom to wake, what to preserve and what must be reported?',
        },
      ],
    },
    method: {
      title: 'Hunt first, then fix what hindered the hunt',
      unit: 'week',
      phases: [
        {
          title: 'Form hypotheses',
          from: 1,
          to: 1,
          text: 'Your past incidents, exposed systems and sector suggest where an intruder would most probably be.',
        },
        {
          title: 'Collect',
          from: 1,
          to: 2,
          text: 'A lightweight collector, piloted on a few machines, gathers execution and start-up records without copying users’ documents.',
        },
        {
          title: 'Hunt',
          from: 2,
          to: 4,
          text: 'We match known indicators, then compare machines with each other and examine whatever is rare. Live intrusion is escalated at once.',
        },
        {
          title: 'Test readiness',
          from: 3,
          to: 5,
          text: 'Your staff are asked to isolate a host, retrieve an old log and restore a server while we note what gets in the way.',
        },
        {
          title: 'Write the playbooks',
          from: 5,
          to: 6,
          text: 'Steps for your likeliest incidents are written around your own consoles and people, and tried by those who will use them.',
        },
      ],
    },
    youReceive: [
      'A finding of active compromise, past compromise or none observed, with its evidence',
      'A statement of which hosts and dates were covered, and which were not',
      'A table of log sources, comparing actual retention with what you need',
      'A response plan with playbooks for ransomware, mailbox takeover and data leaks',
    ],
    youProvide: [
      'A means of running the collector on servers and workstations',
      'Read access to historical security and sign-in logs',
      'A list of approved remote administration tools',
      'An administrator who can explain the oddities we turn up',
    ],
    standards: [
      { title: 'NIST SP 800-61r3', text: 'Preparation treated as part of everyday cyber risk management.' },
      { title: 'ISO/IEC 27035', text: 'Planning, roles and learning in incident management.' },
      {
        title: 'CERT-In Directions of 28 April 2022',
        text: 'A designated point of contact, synchronised clocks and logs ready to be produced on request.',
      },
    ],
    limit: {
      title: 'Finding nothing is not a guarantee',
      text: 'The conclusion holds for the systems we reached and the period your records cover, and we issue no certificate of cleanliness. If we do uncover a reportable incident, your six hours begin when we bring it to your notice.',
    },
    related: ['service.breach', 'service.cyber-drill', 'service.response'],
    pitch: {
      title: 'Replace a suspicion with an answer',
      text: 'Say what prompted the question, about how many machines you have and how far back your logs go.',
    },
  },
};
