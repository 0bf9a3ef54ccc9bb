import type { StartingCourse } from '../fields.server';

export const socAnalyst: StartingCourse = {
  title: 'SOC Analyst Training',
  description:
    'Four months on an alert queue: read the logs, query a SIEM and decide what needs waking somebody for. You finish by writing and tuning detections of your own.',
  lede: 'Two hundred alerts came in overnight, and one of them matters. Learn to find it, to say why, and to hand it on so that nobody has to start again.',
  level: 'Beginner to intermediate',
  icon: 'Radar',
  duration: '4 months',
  audience: [
    {
      title: 'Graduates',
      text: 'Who want to begin on the defending side, and like to get to the bottom of things.',
    },
    { title: 'Help desk and NOC staff', text: 'Who know tickets and shifts, and want to move to security.' },
  ],
  prerequisites:
    'Basic networking, and everyday use of Windows and Linux. The query languages are taught from nothing.',
  outcomes: [
    'Read Windows, Linux, firewall and mail logs',
    'Follow one alert across users, machines and hours',
    'Close or escalate a case with reasons that others can check',
    'Write a detection, and measure its false alarms',
  ],
  curriculum: {
    lede: 'First the raw logs, then the tool that gathers them, then the queue. Only after that do you write rules for other people to answer.',
  },
  stages: [
    {
      title: 'From log line to detection',
      modules: [
        {
          label: 'Logs',
          title: 'What systems record',
          lessons: [
            'How a SOC works: tiers, shifts and severity',
            'Windows logons, processes and Sysmon events',
            'Linux authentication and audit logs',
            'Firewall, DNS and proxy records',
          ],
          tools: ['Sysmon', 'Wireshark'],
          project: 'One user’s working day, rebuilt from four sources.',
        },
        {
          label: 'SIEM',
          title: 'Searching at scale',
          lessons: [
            'Collecting, parsing and agreeing on the time',
            'Filters, counts and joins',
            'Baselines: what is rare in this company',
            'Noticing that a source has gone silent',
          ],
          tools: ['Wazuh', 'Elastic'],
          project: 'Saved searches for the ten questions that every case begins with.',
        },
        {
          label: 'Triage',
          title: 'Working the queue',
          lessons: [
            'Reported mail: headers, links and attachments',
            'Password spraying and suspicious sign-ins',
            'Malware alerts and their process trees',
            'Escalation, and the incidents to report to CERT-In within six hours',
          ],
          tools: ['CyberChef', 'MISP'],
          project: 'The case notes and handover of a simulated night shift.',
        },
        {
          label: 'Detection',
          title: 'Rules of your own',
          lessons: [
            'From an ATT&CK technique to the log that shows it',
            'Writing Sigma rules',
            'Testing them with harmless simulations',
            'Tuning, without hiding the attack',
          ],
          tools: ['Sigma', 'Atomic Red Team'],
          project: 'A detection with its test, its known false alarms and its playbook.',
        },
      ],
    },
  ],
};
