import { defineKind, type Stored } from '@parkota/contract/fields';
import { fields } from './fields.server';

const words: Stored<typeof fields> = {
  title: 'Cybersecurity Internships',
  description:
    'Six-month internships in a SOC, in penetration testing and in security research: the work, the skills it takes, and the four steps to apply.',
  banner: {
    eyebrow: 'Internship',
    title: 'Six months of doing the work',
    lede: 'A course shows you the method. An internship makes it a habit: defending in a SOC, testing systems, or researching how they break.',
    buttons: [
      { label: 'See positions', href: '#positions' },
      { label: 'How to apply', href: '#process' },
    ],
  },
  openings: {
    eyebrow: 'Positions',
    title: 'Defend, test or research',
    positions: [
      {
        title: 'SOC Intern',
        duration: '6 months',
        description:
          'Work the alert queue of a security operations centre. It suits you if an unexplained log line bothers you until it is explained.',
        work: [
          'Triage alerts and record why each is, or is not, an incident',
          'Rebuild a timeline from endpoint, network and sign-in logs',
          'Tune a noisy detection rule without blinding it',
        ],
        skills: ['SIEM', 'Log analysis', 'Networking', 'MITRE ATT&CK', 'Incident triage'],
        icon: 'Radar',
      },
      {
        title: 'Penetration Testing Intern',
        duration: '6 months',
        description:
          'Test applications and networks within an agreed scope. It suits you if you would rather understand one request than run ten scanners.',
        work: [
          'Map what a target exposes before you touch any of it',
          'Confirm findings by hand, and discard the false ones',
          'Write each up with evidence, impact and a fix',
        ],
        skills: ['OWASP Top 10', 'Burp Suite', 'Nmap', 'Linux', 'Report writing'],
        icon: 'Swords',
      },
      {
        title: 'Security Research Intern',
        duration: '6 months',
        description:
          'Find out how a flaw or a piece of malware really works. It suits you if you read the patch after you read the headline.',
        work: [
          'Reproduce a published vulnerability in an isolated lab',
          'Take a sample apart and list what would detect it',
          'Turn your notes into an advisory that a defender can act on',
        ],
        skills: [
          'Python',
          'Reverse engineering',
          'Malware analysis',
          'Threat intelligence',
          'Technical writing',
        ],
        icon: 'Microscope',
      },
    ],
    button: 'Apply Now',
    formTitle: 'Apply',
    formLede: 'In your message, say what you have studied or built, and when you could start.',
  },
  process: {
    eyebrow: 'Application process',
    title: 'Four steps to your first day',
    lede: "If most of a position's skills are new to you, a course is the better place to begin.",
    link: { label: 'See the courses', href: '/courses' },
    steps: [
      {
        title: 'Submit Application',
        text: 'Choose a position and tell us what you have studied or built. A link to a write-up or a repository says more than a list of tools.',
      },
      {
        title: 'Technical Assessment',
        text: 'Work through a practical task in the field that you chose. Keep notes: how you got there matters as much as the answer.',
      },
      {
        title: 'Interview',
        text: 'Talk us through your assessment, including where you were stuck. Ask about hours, terms and the work itself.',
      },
      {
        title: 'Onboarding',
        text: 'If you are selected, we agree on a start date, set up your access, and go over the rules on scope and confidentiality.',
      },
    ],
  },
};

export const kind = defineKind({
  label: 'Internship page',
  offering: 'Internships',
  translated: true,
  fields,
  claims: ['banner', 'openings', 'process'],
  documents: [{ slug: 'internship', path: '/internship', data: words }],
});
