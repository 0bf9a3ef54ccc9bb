import type { StartingService } from '../service/fields.server';

export const forensicAnalysis: StartingService = {
  slug: 'forensic-analysis',
  path: '/forensic-analysis',
  data: {
    title: 'Forensic Analysis',
    description:
      'Examination of computers, phones, mail and logs in cases of data theft, fraud or misconduct, reported so that another expert can check it.',
    icon: 'Microscope',
    categories: ['digital-forensics'],
    lede: 'What was done, when, and from which account: answered from the traces that systems keep without being asked.',
    overview: {
      title: 'Start with the question, then follow the traces',
      paragraphs: [
        'A laptop holds millions of timestamps, and few of them matter. We begin by agreeing with you or your counsel what must be established: whether a price list was copied before a resignation, whether an email is genuine, whether a ledger was edited after the audit. Those questions bound the examination and keep unrelated private material out of it.',
        'No conclusion rests on a single trace if another can be found. Clocks drift, cleaning tools run on a schedule, and sync software moves files with nobody at the keyboard. We test such innocent explanations as seriously as the allegation, and report what we find even when it does not help the side that engaged us.',
      ],
    },
    benefits: [
      {
        title: 'Facts before action',
        text: 'A dismissal, complaint or insurance claim can rest on records instead of suspicion.',
      },
      {
        title: 'A report that lawyers can use',
        text: 'Observation is kept apart from opinion, and technical terms are explained where they appear.',
      },
      {
        title: 'Fewer surprises under challenge',
        text: 'Gaps and weak points in the evidence are stated by us before anyone else finds them.',
      },
    ],
    scope: {
      title: 'Questions we examine',
      firstColumn: 'Question',
      secondColumn: 'Where the answer may lie',
      rows: [
        {
          title: 'Was data taken?',
          text: 'USB connection history, shortcut files and jump lists, cloud sync databases, webmail uploads and print records.',
        },
        {
          title: 'Is this email genuine?',
          text: 'Routing headers, DKIM signatures, the server’s message trace, forwarding rules and the account’s sign-in history.',
        },
        {
          title: 'Was a document backdated?',
          text: 'Embedded metadata, earlier versions, shadow copies, the file system’s journal and logged changes to the clock.',
        },
        {
          title: 'What was said, and to whom?',
          text: 'Chat databases, call records on the handset, attachments and backups, with any deleted entries that survive.',
        },
        {
          title: 'Were tracks covered?',
          text: 'Signs of wiping programs, cleared event logs, a reinstalled system, and gaps where routine records should be.',
        },
      ],
    },
    method: {
      title: 'From verified image to reasoned opinion',
      unit: 'week',
      phases: [
        {
          title: 'Frame the questions',
          from: 1,
          to: 1,
          text: 'A letter of instruction fixes the issues, the period and the people concerned, and how privileged material is to be treated.',
        },
        {
          title: 'Verify and process',
          from: 1,
          to: 2,
          text: 'Hashes are checked on receipt. Working copies are indexed, and known operating system files are filtered out.',
        },
        {
          title: 'Build the timeline',
          from: 2,
          to: 3,
          text: 'Events from all sources are corrected for time zone and clock error, then placed in a single sequence.',
        },
        {
          title: 'Challenge the findings',
          from: 3,
          to: 4,
          text: 'Decisive traces are confirmed with a second tool, or reproduced on a test machine with the same software.',
        },
        {
          title: 'Write the report',
          from: 4,
          to: 5,
          text: 'Each question gets an answer, the exhibits that support it and a plain statement of how certain it is.',
        },
      ],
    },
    youReceive: [
      'An examination report setting out instructions, methods, findings and limitations',
      'A timeline in Indian Standard Time, each entry pointing to its source',
      'Relevant files and messages as numbered exhibits with their hash values',
      'A briefing for counsel or your inquiry committee',
    ],
    youProvide: [
      'Forensic images with their custody records, or the untouched devices',
      'Proof of your right to have them examined',
      'Key dates, names, file titles and search terms',
      'Any hearing or filing date that the work must meet',
    ],
    standards: [
      {
        title: 'ISO/IEC 27042',
        text: 'Analysis and interpretation of digital evidence in a way that can be repeated.',
      },
      { title: 'NIST SP 800-86', text: 'The sequence of collection, examination, analysis and reporting.' },
      {
        title: 'Bharatiya Sakshya Adhiniyam, 2023',
        text: 'Section 39 on the opinions of experts, and section 63 on electronic records.',
      },
    ],
    limit: {
      title: 'An account is not a person',
      text: 'Traces show what a login or a device did; placing someone at the keyboard usually takes other evidence. Ours is a private expert’s report. An opinion from an Examiner of Electronic Evidence can come only from a government body notified under section 79A of the IT Act.',
    },
    related: ['service.forensic-acquisition', 'service.data-recovery', 'service.readlines'],
    pitch: {
      title: 'Ask whether the evidence can answer it',
      text: 'Outline the question in general terms and list the devices that you hold. We will tell you frankly what an examination is likely to show.',
    },
  },
};
