import type { StartingCourse } from '../fields.server';

/** By slug. They start without a curriculum. */
export const FURTHER_COURSES: Record<string, StartingCourse> = {
  'incident-handling': {
    title: 'Incident Response & Breach Handling',
    description:
      'Work a ransomware case and a stolen mailbox against the clock: what to isolate, what to preserve, whom to tell, and when it is safe to restore.',
    lede: 'The first hour decides how much of the evidence, and of the business, you keep. Practise it before it is real.',
    icon: 'Siren',
    listedAs: 'further',
    audience: [
      {
        title: 'Whoever gets the call',
        text: 'IT leads, SOC analysts and the managers who must decide to pull the plug.',
      },
    ],
    prerequisites: 'You have looked after Windows machines or a company’s mail.',
    outcomes: [
      'Isolate a machine without losing its memory',
      'Lock an intruder out of a mailbox, and find the rules they left',
      'Draft the report that CERT-In expects within six hours of noticing',
      'Decide when a backup is safe to restore',
    ],
  },
  'security-awareness': {
    title: 'Security Awareness Training',
    description:
      'For people with no technical background. Recognise phishing and payment fraud, set up a password manager, and know what to do after a wrong click.',
    lede: 'Most frauds need your help to work. Learn what they ask for, and how to check before you give it.',
    icon: 'MailWarning',
    listedAs: 'further',
    audience: [
      { title: 'Anyone with a phone', text: 'Office staff, shopkeepers, students and their parents.' },
    ],
    prerequisites: 'No technical knowledge. Bring the phone that you use every day.',
    outcomes: [
      'Check a message or a caller by a route of your own',
      'Remember that receiving money by UPI never needs your PIN',
      'Set up a password manager and a second sign-in step',
      'Report a fraud on 1930 and at cybercrime.gov.in',
    ],
  },
  'malware-analysis': {
    title: 'Malware Analysis',
    description:
      'Run a sample in an isolated lab, read its code in Ghidra and describe it in a YARA rule. Some programming helps.',
    lede: 'An antivirus name tells you little. Learn to say what a sample takes, where it sends it and how to find it on other machines.',
    icon: 'Bug',
    listedAs: 'further',
    audience: [
      {
        title: 'Analysts and responders',
        text: 'Who find suspicious files, and have to wait for somebody else’s verdict.',
      },
    ],
    prerequisites: 'Virtual machines, Windows processes, and enough C or Python to follow a loop.',
    outcomes: [
      'Build a lab that a sample cannot leave',
      'Record its files, registry changes and traffic',
      'Follow its main routine in a decompiler',
      'Write a YARA rule that spares harmless programs',
    ],
  },
  'penetration-testing': {
    title: 'Penetration Testing',
    description:
      'One engagement from end to end: the scope, enumeration, exploitation, privilege escalation, the report and the retest.',
    lede: 'Solving practice machines is not yet a job done for a client. Learn the method, the restraint and the writing that make it one.',
    icon: 'Crosshair',
    listedAs: 'further',
    audience: [
      {
        title: 'Aspiring testers',
        text: 'Who can exploit a known flaw, and want to cover a whole scope on time.',
      },
    ],
    prerequisites: 'The Linux shell, TCP/IP and a few practice machines behind you.',
    outcomes: [
      'Agree a scope, and get permission in writing',
      'Enumerate in an order that misses little',
      'Show impact without harming the system',
      'Write the report, and verify its fixes',
    ],
  },
  'threat-intelligence': {
    title: 'Cyber Threat Intelligence',
    description:
      'Turn feeds and public reports into an answer to your company’s own question, with its sources graded and its uncertainty stated.',
    lede: 'A list of bad addresses is not intelligence. Learn to begin from a decision that someone has to make, and to end with advice they can use.',
    icon: 'Telescope',
    listedAs: 'further',
    audience: [
      {
        title: 'SOC and risk staff',
        text: 'Who are asked whether the attack in today’s news could happen here.',
      },
    ],
    prerequisites: 'Familiarity with common attacks, and a liking for reading and writing.',
    outcomes: [
      'Agree the questions before you collect anything',
      'Grade a source and its claim separately',
      'Describe a campaign with ATT&CK and the Diamond Model',
      'Share a finding under the Traffic Light Protocol',
    ],
  },
};
