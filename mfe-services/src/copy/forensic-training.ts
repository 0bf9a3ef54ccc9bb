import type { StartingService } from '../service/fields.server';

export const forensicTraining: StartingService = {
  slug: 'forensic-training',
  path: '/forensic-training',
  data: {
    title: 'Forensic Training',
    description:
      'Practical digital forensics training for investigators, auditors, security analysts and legal teams, from first response to the written report.',
    icon: 'GraduationCap',
    categories: ['digital-forensics'],
    lede: 'Your team works one case from the seized laptop to cross-examination, and makes its mistakes on practice evidence.',
    overview: {
      title: 'For whoever touches the evidence first',
      paragraphs: [
        'Evidence is seldom lost in the laboratory. It is lost when a helpful administrator logs in to have a look, or a phone is left connected and gets wiped from afar. This course is for police and vigilance officers, internal auditors, security analysts and in-house lawyers who may be the first, or the only, person to deal with it.',
        'We teach what a trace means before which button displays it. Exercises use open-source tools such as Autopsy and Volatility, which participants can keep using afterwards, alongside any products your unit already owns. First responders can stop after the early modules; future examiners take them all.',
      ],
    },
    benefits: [
      {
        title: 'One procedure across the team',
        text: 'Everyone labels, hashes and records an exhibit in the same way.',
      },
      {
        title: 'Better instructions to laboratories',
        text: 'Investigators learn to ask specific questions and to read the answers critically.',
      },
      {
        title: 'Skill that you can verify',
        text: 'The final case has a known solution, so marks reflect what a person can really find.',
      },
    ],
    scope: {
      title: 'What is taught and examined',
      firstColumn: 'Module',
      secondColumn: 'Afterwards, a participant can',
      rows: [
        {
          title: 'First response',
          text: 'Decide whether to leave a machine running, isolate a phone, photograph a scene and begin a custody record.',
        },
        {
          title: 'Imaging',
          text: 'Test a write blocker, capture a disk and memory, verify both, and explain what a matching hash does and does not prove.',
        },
        {
          title: 'Windows examination',
          text: 'Use the master file table, registry and event logs to show which programs ran, which files were opened and which drives were attached.',
        },
        {
          title: 'Mobile, mail and network',
          text: 'Choose an extraction type, query an app’s SQLite database, trace a message through its headers and read a packet capture.',
        },
        {
          title: 'Law and reporting',
          text: 'Complete the certificate for an electronic record, write findings for a non-technical reader and defend them aloud.',
        },
      ],
    },
    method: {
      title: 'One case, carried through the course',
      unit: 'day',
      phases: [
        {
          title: 'Gauge the group',
          from: 1,
          to: 1,
          text: 'A short practical shows where each person starts, and we set the pace and the pairings from it.',
        },
        {
          title: 'Work the scene',
          from: 1,
          to: 3,
          text: 'Teams search a staged office and acquire what they find. The exhibits they make are the ones they must use later.',
        },
        {
          title: 'Examine in the lab',
          from: 4,
          to: 8,
          text: 'Participants create a trace on a clean machine, watch how it is recorded, and then hunt for the same thing in the case.',
        },
        {
          title: 'Solve alone',
          from: 8,
          to: 9,
          text: 'Each person receives an unseen image and a set of questions, and submits notes with a short report.',
        },
        {
          title: 'Face the questions',
          from: 10,
          to: 10,
          text: 'In a mock hearing, the trainer probes the custody record, the method and every overstated sentence.',
        },
      ],
    },
    youReceive: [
      'A workbook and synthetic evidence images for continued practice',
      'A first responder’s checklist, with custody and report templates',
      'Written feedback on each participant’s final case',
      'A summary for the unit head of who is ready for which duties',
    ],
    youProvide: [
      'Participants’ roles and the kinds of case they meet',
      'A computer for each, able to run a virtual machine',
      'Licences for any commercial tool that you want covered',
      'Release from routine duty for the days of the course',
    ],
    standards: [
      {
        title: 'ISO/IEC 27037',
        text: 'The first responder and specialist roles around which the modules are divided.',
      },
      { title: 'NIST SP 800-101', text: 'Guidance on preserving and extracting mobile devices.' },
      {
        title: 'Bharatiya Sakshya Adhiniyam, 2023',
        text: 'Sections 61 to 63 and the certificate in the Schedule, filled in as a class exercise.',
      },
    ],
    limit: {
      title: 'Training confers no legal status',
      text: 'Whether someone is heard as an expert is for the court to decide, and vendor certifications are awarded by those vendors after their own examinations. Please do not bring live case material to class.',
    },
    related: ['service.upgradation', 'service.notify-labs', 'service.forensic-acquisition'],
    pitch: {
      title: 'Build the course around your cases',
      text: 'Tell us how many people will attend, what they do today and which tools they have. We will propose modules and a timetable.',
    },
  },
};
