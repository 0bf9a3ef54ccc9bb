import type { StartingService } from '../service/fields.server';

export const cyberDrill: StartingService = {
  slug: 'cyber-drill',
  path: '/cyber-drill',
  data: {
    title: 'Cyber Drill',
    description:
      'Table-top exercises for leaders and hands-on drills for technical teams, built on your systems and timed against Indian reporting deadlines.',
    icon: 'Timer',
    categories: ['simulations-and-drills'],
    lede: 'Rehearse the decisions of a cyber attack in a meeting room, before you have to make them at two in the morning.',
    overview: {
      title: 'A plan that has never been run is a guess',
      paragraphs: [
        'The billing system is down, a ransom note has appeared, and a journalist is asking for comment. Who may disconnect the plant? Who writes to CERT-In? How do you gather the team when email is the thing that was compromised? A drill puts such questions to the people who would have to answer them, with a clock running.',
        'We offer two forms, separately or on the same day. In a table-top exercise, leaders talk through a scenario as the facilitator releases new facts, called injects. In a technical drill, administrators and analysts work on prepared logs and isolated machines, and must actually find, contain and restore.',
      ],
    },
    benefits: [
      {
        title: 'Authority settled in advance',
        text: 'Disagreements over who decides come out while there is time to resolve them.',
      },
      {
        title: 'Assumptions checked',
        text: 'A restore that everyone believes takes an hour is timed, and the phone list is dialled.',
      },
      {
        title: 'A record for your auditor',
        text: 'Attendance, scenario, results and follow-up show that the plan has been exercised.',
      },
    ],
    scope: {
      title: 'Scenarios we adapt to you',
      firstColumn: 'Scenario',
      secondColumn: 'The decisions it examines',
      rows: [
        {
          title: 'Ransomware at month end',
          text: 'When to shut systems down, which to restore first, and who is allowed to communicate with the extortionist.',
        },
        {
          title: 'Customer data for sale',
          text: 'How to verify a sample, whom to notify, and what to say publicly while the extent is still unknown.',
        },
        {
          title: 'A diverted supplier payment',
          text: 'How quickly finance reaches the bank and the police, and whether anyone checks the mailbox that sent the instruction.',
        },
        {
          title: 'A breached service provider',
          text: 'What your contract lets you demand, and whether you can cut the connection and still operate.',
        },
        {
          title: 'A departing administrator',
          text: 'How HR, legal and IT withdraw access and preserve evidence without accusing someone prematurely.',
        },
      ],
    },
    method: {
      title: 'Designed for weeks, played in a day',
      unit: 'week',
      phases: [
        {
          title: 'Set objectives',
          from: 1,
          to: 1,
          text: 'With your sponsor we choose three or four things to prove, each with a result that an observer can see.',
        },
        {
          title: 'Write the scenario',
          from: 2,
          to: 3,
          text: 'An insider helps us use your real system names, suppliers and calendar. The players see none of it beforehand.',
        },
        {
          title: 'Run the exercise',
          from: 4,
          to: 4,
          text: 'Injects arrive as calls, alerts and messages, all marked as exercise traffic. Observers note each decision and its time.',
        },
        {
          title: 'Debrief',
          from: 4,
          to: 5,
          text: 'Players give their own account straight afterwards. We then compare what was done with what the plan says.',
        },
        {
          title: 'Assign improvements',
          from: 5,
          to: 6,
          text: 'Every gap gets an owner and a date, and becomes a candidate objective for the next drill.',
        },
      ],
    },
    youReceive: [
      'The scenario, inject schedule and facilitator’s notes, yours to run again',
      'Measured times to escalate, to declare an incident and to draft the first notification',
      'An after-action report that rates each objective and gives the reasons',
      'Marked-up changes to your plan and contact lists',
    ],
    youProvide: [
      'Your response and continuity plans, however incomplete',
      'One planner who will keep the scenario confidential',
      'Half a day from the real decision makers, including legal and communications',
      'An isolated environment, if a restore is to be timed',
    ],
    standards: [
      {
        title: 'NIST SP 800-84',
        text: 'How table-top and functional exercises are designed, conducted and evaluated.',
      },
      { title: 'ISO 22398', text: 'Guidelines for building single exercises into a programme.' },
      {
        title: 'CERT-In Directions of 28 April 2022',
        text: 'The six-hour reporting window, which runs as a live clock during play.',
      },
    ],
    limit: {
      title: 'Nothing leaves the room',
      text: 'Production is not attacked, and notifications are drafted but never sent; we play the regulator and the press. If your regulator runs sector drills of its own, this exercise prepares you for them and does not count as attendance.',
    },
    related: ['service.cyber-risk', 'service.redteam-assessment', 'service.readlines'],
    pitch: {
      title: 'Put a drill in the calendar',
      text: 'Say who should be at the table and which incident worries them most. We will suggest a format and a first scenario.',
    },
  },
};
