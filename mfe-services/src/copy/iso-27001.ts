import type { StartingService } from '../service/fields.server';

export const iso27001: StartingService = {
  slug: 'iso-27001',
  path: '/iso-27001',
  data: {
    title: 'ISO 27001 Consulting',
    description:
      'Build an information security management system to ISO/IEC 27001:2022, from scope and risk assessment to the certification audit.',
    icon: 'BadgeCheck',
    categories: ['compliance-management'],
    lede: 'A management system that your own people can run, and that an auditor can follow from risk to record.',
    overview: {
      title: 'Auditors look for habits, and the records they leave',
      paragraphs: [
        'ISO/IEC 27001 asks you to decide what information matters, judge the risks to it, treat them, and check that the treatment works. Clauses 4 to 10 are mandatory. Annex A is a reference list of 93 controls, and you justify including or excluding each in a Statement of Applicability.',
        'A bought set of policies fails at the first request for proof. We build the system into the tools you already use, so that an access review or an approved change produces its own evidence. The transition from the 2013 edition ended in October 2025; if your certificate lapsed with it, we start from what can be reused.',
      ],
    },
    benefits: [
      {
        title: 'A scope that satisfies the buyer',
        text: 'It is worded to cover the service your customer or tender is asking about.',
      },
      {
        title: 'Quicker questionnaires',
        text: 'Supplier due diligence can be answered from one maintained set of evidence.',
      },
      {
        title: 'A second year without us',
        text: 'Control owners learn the routine by doing it, well before the first surveillance audit.',
      },
    ],
    scope: {
      title: 'What we assess',
      firstColumn: 'Part of the standard',
      secondColumn: 'What it covers',
      rows: [
        {
          title: 'Clauses 4 to 10',
          text: 'Context, leadership, planning, support, operation, performance evaluation and improvement. None may be excluded.',
        },
        {
          title: '37 organisational controls',
          text: 'Policies, asset ownership, suppliers and cloud services, incident management, continuity and legal obligations.',
        },
        {
          title: '8 people controls',
          text: 'Screening, terms of employment, awareness, remote working and what happens when someone leaves.',
        },
        {
          title: '14 physical controls',
          text: 'Entry to premises, monitoring, supporting utilities, storage media and the disposal of equipment.',
        },
        {
          title: '34 technological controls',
          text: 'Authentication, vulnerabilities, configuration, backup, logging, cryptography and secure development.',
        },
      ],
    },
    method: {
      title: 'From gap analysis to stage 2',
      unit: 'month',
      phases: [
        {
          title: 'Scope and gaps',
          from: 1,
          to: 1,
          text: 'We settle the sites, teams and systems inside the boundary, and interview their owners about present practice.',
        },
        {
          title: 'Assess the risks',
          from: 2,
          to: 2,
          text: 'Workshops produce risks in business language, each with an owner who chooses the treatment and accepts what remains.',
        },
        {
          title: 'Implement and operate',
          from: 3,
          to: 6,
          text: 'Controls go live in order of risk and run long enough to leave records that an auditor can sample.',
        },
        {
          title: 'Audit and review',
          from: 6,
          to: 7,
          text: 'Someone who did not build the controls audits them. Top management then reviews the results and minutes its decisions.',
        },
        {
          title: 'Certification audit',
          from: 7,
          to: 8,
          text: 'The certification body checks readiness at stage 1 and effectiveness at stage 2. We help you answer any nonconformity.',
        },
      ],
    },
    youReceive: [
      'A gap analysis and a project plan with named owners',
      'The scope statement, risk method, risk register and treatment plan',
      'A Statement of Applicability, with policies written for the way you work',
      'An internal audit programme and a management review agenda',
      'A yearly calendar of the tasks that keep the system alive',
    ],
    youProvide: [
      'A sponsor in top management and a day-to-day coordinator',
      'Existing policies, asset lists and supplier contracts',
      'Workshop time from IT, HR, facilities and engineering',
      'The tender or customer clause that prompted the project',
    ],
    standards: [
      { title: 'ISO/IEC 27001:2022', text: 'The requirements against which you are certified.' },
      { title: 'ISO/IEC 27002', text: 'Guidance on putting each Annex A control into practice.' },
      {
        title: 'ISO/IEC 27005',
        text: 'Guidance on identifying, analysing and treating information security risks.',
      },
    ],
    limit: {
      title: 'A certification body issues the certificate',
      text: 'Neither ISO nor a consultant does. You contract an independent body, preferably one accredited by NABCB or an equivalent abroad, and its certificate runs for three years with annual surveillance. It is not proof of compliance with the DPDP Act or any other law.',
    },
    related: ['service.pci', 'service.cyber-risk', 'service.network-security'],
    pitch: {
      title: 'Work back from the date you need it',
      text: 'Give us your headcount, locations and deadline. We will say whether that date is realistic and what must start first.',
    },
  },
};
