import type { StartingCourse } from '../fields.server';

export const redTeaming: StartingCourse = {
  title: 'Red Teaming',
  description:
    'Plan an operation around one objective, move through a Windows domain while defenders watch the logs, and debrief them with MITRE ATT&CK. For those who already test.',
  lede: 'A penetration test asks what is weak. A red team asks whether anyone would notice. Learn to run the exercise that answers that, safely and with permission.',
  level: 'Advanced',
  icon: 'Swords',
  audience: [
    {
      title: 'Penetration testers',
      text: 'Who reach domain administrator in a day, and have never had to do it quietly.',
    },
    { title: 'Detection engineers', text: 'Who want to see their own rules from the other side.' },
  ],
  prerequisites:
    'Experience of testing networks, a working knowledge of Active Directory, and some PowerShell or Python.',
  outcomes: [
    'Turn a business fear into an objective and rules of engagement',
    'Choose between techniques by the traces that they leave',
    'Keep a log from which every action can be undone',
    'Lead a debrief that improves the defence',
  ],
  curriculum: {
    title: 'Module by module',
    module: 'Module',
    lesson: 'Lesson',
    lede: 'All of it happens on a closed range. Its logs are open to you afterwards, so you learn what each step cost.',
  },
  stages: [
    {
      title: 'One operation',
      modules: [
        {
          label: 'Plan',
          title: 'Objective and authority',
          lessons: [
            'Written authority, limits and when to stop',
            'The control group, and telling an exercise from a real attack',
            'An emulation plan from public threat reports',
          ],
          tools: ['ATT&CK Navigator'],
          project: 'Rules of engagement that a cautious director would sign.',
        },
        {
          label: 'Foothold',
          title: 'Getting a position',
          lessons: [
            'Reconnaissance, and the case for assuming a breach',
            'Command-and-control servers, and keeping them secure',
            'What endpoint telemetry records of a payload',
          ],
          tools: ['Sliver', 'Sysmon'],
          project: 'Two ways to a foothold, compared by the alerts they raise.',
        },
        {
          label: 'Movement',
          title: 'Through the domain',
          lessons: [
            'Choosing a path through Active Directory',
            'Kerberos tickets and certificate services',
            'Proving the objective without taking real data',
          ],
          tools: ['BloodHound', 'Impacket'],
          project: 'An operator’s log, with the clean-up of each change.',
        },
        {
          label: 'Debrief',
          title: 'Helping the defenders',
          lessons: [
            'Your timeline beside theirs',
            'Replaying missed steps until they are seen',
            'Reporting on detection and response, without blame',
          ],
          tools: ['Caldera', 'VECTR'],
          project: 'A debrief with three changes that the defenders agree to make.',
        },
      ],
    },
  ],
};
