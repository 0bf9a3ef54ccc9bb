import type { StartingService } from '../service/fields.server';

export const notifyLabs: StartingService = {
  slug: 'notify-labs',
  path: '/notify-labs',
  data: {
    title: 'Section 79A Lab Notification',
    description:
      'Preparation for government laboratories that seek notification as an Examiner of Electronic Evidence under Section 79A of the IT Act.',
    icon: 'Scale',
    categories: ['digital-forensics'],
    lede: 'We help a government laboratory get ready to be notified as an Examiner of Electronic Evidence.',
    overview: {
      title: 'What notification means, and who can seek it',
      paragraphs: [
        'Section 79A of the Information Technology Act, 2000 lets the Central Government specify a department, body or agency of the Central or a State Government to give expert opinion on electronic evidence before a court or other authority. A private laboratory falls outside those words. The Ministry of Electronics and Information Technology, MeitY, runs the scheme under which applicants are assessed.',
        'Notification is granted for a stated scope, such as computer media or mobile device forensics. For each discipline the laboratory has to show competent staff, licensed tools, a suitable environment and a quality system in daily use. Good examiners often have the skill and lack the records that prove it. Building those records is most of our work.',
      ],
    },
    benefits: [
      {
        title: 'Recognised standing in court',
        text: 'The law of evidence treats a notified examiner as an expert and its opinion as a relevant fact.',
      },
      {
        title: 'A scope you can sustain',
        text: 'You apply for the disciplines that your staff and casework support, and extend later.',
      },
      {
        title: 'Procedures that match the bench',
        text: 'They are written with your examiners, so an assessor sees the same thing on paper and in practice.',
      },
    ],
    scope: {
      title: 'What we check before the assessors do',
      firstColumn: 'Subject',
      secondColumn: 'Evidence you should be able to show',
      rows: [
        {
          title: 'Status and impartiality',
          text: 'The order that establishes the laboratory, its reporting line, and safeguards against pressure from the investigating side.',
        },
        {
          title: 'Examiners',
          text: 'Qualifications, training, supervised casework and a written authorisation for each method that a person uses.',
        },
        {
          title: 'Methods and tools',
          text: 'Approved procedures, current licences, and validation against known data, repeated when a version changes.',
        },
        {
          title: 'Exhibits and case files',
          text: 'A trail from receipt to return, with notes full enough for a second examiner to repeat the work.',
        },
        {
          title: 'Quality control',
          text: 'Proficiency tests or comparisons with other laboratories, internal audits, corrective actions and management reviews.',
        },
      ],
    },
    method: {
      title: 'The road to an application',
      unit: 'month',
      phases: [
        {
          title: 'Fix eligibility and scope',
          from: 1,
          to: 1,
          text: 'We read the edition of the scheme then in force against your constitution and caseload, and list every shortfall.',
        },
        {
          title: 'Write the quality system',
          from: 2,
          to: 4,
          text: 'The manual, procedures and forms are drafted at the bench and approved by your laboratory’s head.',
        },
        {
          title: 'Operate and record',
          from: 4,
          to: 8,
          text: 'Real cases run under the new system while tools are validated and each examiner’s competence is assessed.',
        },
        {
          title: 'Hold a mock assessment',
          from: 8,
          to: 9,
          text: 'We trace files, interview staff and watch a test exhibit being examined, then help to correct what we find.',
        },
        {
          title: 'Apply and respond',
          from: 9,
          to: 10,
          text: 'Your department submits the application. We assist with replies to the Ministry’s observations, whose timing is its own.',
        },
      ],
    },
    youReceive: [
      'A clause-by-clause readiness matrix for the chosen scope',
      'A quality manual, operating procedures and record formats in editable form',
      'Plans for tool validation and staff competence',
      'The mock assessment report and an indexed application file',
    ],
    youProvide: [
      'Documents showing that you are a government department, body or agency',
      'An officer nominated as quality manager',
      'Staff, equipment and licence records',
      'Closed case files, redacted and viewed on your premises',
    ],
    standards: [
      {
        title: 'Information Technology Act, 2000, section 79A',
        text: 'The power to notify, applied through MeitY’s scheme for examiners.',
      },
      {
        title: 'Bharatiya Sakshya Adhiniyam, 2023, section 39(2)',
        text: 'The relevance of the examiner’s opinion, formerly section 45A of the Evidence Act.',
      },
      { title: 'ISO/IEC 17025:2017', text: 'The model for the laboratory’s competence and quality system.' },
      { title: 'ISO/IEC 27037', text: 'The basis of its procedures for receiving and preserving exhibits.' },
    ],
    limit: {
      title: 'Only the Central Government notifies',
      text: 'The decision is published in the Official Gazette after the government’s own evaluation. We are consultants to the applicant: we are not a notified examiner, take no part in that evaluation and cannot promise its outcome or date.',
    },
    related: ['service.upgradation', 'service.forensic-training', 'service.forensic-analysis'],
    pitch: {
      title: 'Learn how far your laboratory has to go',
      text: 'Mention your parent department, the disciplines you practise and any accreditation that you already hold.',
    },
  },
};
