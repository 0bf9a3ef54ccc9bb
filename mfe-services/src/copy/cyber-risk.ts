import type { StartingService } from '../service/fields.server';

export const cyberRisk: StartingService = {
  slug: 'cyber-risk',
  path: '/cyber-risk',
  data: {
    title: 'Cyber Crisis Management',
    description:
      'A Cyber Crisis Management Plan that settles who decides, what keeps running and who is told when an attack threatens the business.',
    icon: 'LifeBuoy',
    categories: ['compliance-management'],
    lede: 'When an incident outgrows the IT team, leadership needs a plan of its own.',
    overview: {
      title: 'Make the hard decisions while it is quiet',
      paragraphs: [
        'An incident response plan tells engineers how to contain an attack. A Cyber Crisis Management Plan, or CCMP, tells the organisation how to govern itself meanwhile: who can suspend a service that earns money, how staff and customers are kept informed, and in what order the business comes back.',
        'Government bodies are expected to keep such a plan under CERT-In’s guidance, and the Reserve Bank and SEBI ask for one from many of the firms they regulate. We write yours from your own dependencies and reporting lines. The result is a full document for the board to approve, and a few pages that people can use under pressure.',
      ],
    },
    benefits: [
      {
        title: 'No wait for permission',
        text: 'Emergency powers and spending limits are delegated beforehand, with a deputy for every role.',
      },
      {
        title: 'One version of events',
        text: 'Regulators, customers and employees hear statements drawn from the same verified facts.',
      },
      {
        title: 'Recovery in business order',
        text: 'Restoration follows the cost of each outage, and the systems that the others depend on.',
      },
    ],
    scope: {
      title: 'What the plan must settle',
      firstColumn: 'Matter',
      secondColumn: 'What we examine and agree',
      rows: [
        {
          title: 'Declaring a crisis',
          text: 'Thresholds of downtime, data exposure, loss or safety that call the team together, and who may stand it down.',
        },
        {
          title: 'Command',
          text: 'The chair, the members and their deputies, how often they meet, and a way to confer if company email and chat are untrusted.',
        },
        {
          title: 'Critical services',
          text: 'How long each can be lost, how much data it can afford to lose, its suppliers, and any manual way to carry on.',
        },
        {
          title: 'Notifications',
          text: 'Each duty to CERT-In, a sector regulator, a stock exchange, an insurer or a client, with its trigger, deadline and signatory.',
        },
        {
          title: 'Extortion',
          text: 'Who considers a demand, which legal advice is taken, and how the police are brought in.',
        },
        {
          title: 'Return to normal',
          text: 'The evidence needed before reconnecting, and how lessons reach the risk register and the board.',
        },
      ],
    },
    method: {
      title: 'From interviews to an approved plan',
      unit: 'week',
      phases: [
        {
          title: 'List the obligations',
          from: 1,
          to: 2,
          text: 'With your compliance officer we gather the regulations, contracts and insurance conditions that apply in a crisis.',
        },
        {
          title: 'Analyse the impact',
          from: 2,
          to: 4,
          text: 'Business heads describe an hour, a day and a week without their systems. IT says what recovery would really take.',
        },
        {
          title: 'Draft the plan',
          from: 4,
          to: 7,
          text: 'We write the structure, escalation levels and action cards, and join them to your existing continuity arrangements.',
        },
        {
          title: 'Walk it through',
          from: 8,
          to: 8,
          text: 'The crisis team tries the draft on a severe but plausible event, and whatever confused them is rewritten.',
        },
        {
          title: 'Approve and maintain',
          from: 9,
          to: 10,
          text: 'We brief the board, distribute offline copies and name the changes that should trigger a revision.',
        },
      ],
    },
    youReceive: [
      'A CCMP cross-referenced to the requirements that apply to you',
      'A one-page action card for each member of the crisis team',
      'A notification matrix, and holding statements for customers, staff and the press',
      'Recovery priorities, showing where present capability falls short of them',
    ],
    youProvide: [
      'A director or chief executive as sponsor',
      'An interview with each head of function',
      'Continuity and disaster recovery plans, with their latest test results',
      'Regulatory correspondence and any cyber insurance policy',
    ],
    standards: [
      {
        title: 'CERT-In guidance framework for CCMPs',
        text: 'The template circulated to ministries, states and the bodies under them.',
      },
      { title: 'ISO 22361', text: 'Guidelines on leadership, decisions and communication in a crisis.' },
      { title: 'ISO 22301', text: 'Business impact analysis and continuity objectives.' },
      {
        title: 'SEBI Cybersecurity and Cyber Resilience Framework',
        text: 'Response and recovery duties for entities in the securities market.',
      },
    ],
    limit: {
      title: 'The plan is your board’s to approve',
      text: 'No certificate is issued for a CCMP, and only your regulator can say that it is satisfied. We map the duties as practitioners; your counsel should confirm how each applies to your licence and contracts.',
    },
    related: ['service.cyber-drill', 'service.readlines', 'service.iso-27001'],
    pitch: {
      title: 'Give your leadership something to reach for',
      text: 'Let us know your sector, who regulates you, and whether you are revising a plan or starting with none.',
    },
  },
};
