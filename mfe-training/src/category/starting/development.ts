import type { StartingCategory } from '../fields.server';

export const development: StartingCategory = {
  title: 'Development Training',
  description:
    'Software development training in Java, web technologies, Python, Go and C++, mobile apps, databases and backend services, taught through code review.',
  lede: 'Take developers from code that runs to code that a colleague can review, test and safely change.',
  icon: 'CodeXml',
  summary: 'Java, web, mobile and backend services',
  approach: {
    title: 'Every exercise ends in a pull request',
    lede: 'Participants build one application across the program, in Git, with tests. The trainer reviews it as a senior colleague would, for naming, error handling and the security mistakes that we meet when we assess applications.',
  },
  audience: 'New graduates, and working developers who are changing stack.',
  prerequisites: 'Some code written in any language. Programming Languages assumes none.',
  provide: 'Laptops on which they may install tools, and your coding standard if you have one.',
  programs: [
    {
      title: 'Java',
      text: 'Modern Java, on the long-term-support release that you use.',
      topics: [
        'Collections, records and streams',
        'Concurrency and the JVM’s memory',
        'Spring Boot, JPA and JUnit',
      ],
      lab: 'Build an order service that survives two buyers of the last item.',
    },
    {
      title: 'Web Technologies',
      text: 'The browser’s own platform first, then a framework.',
      topics: [
        'Semantic HTML and responsive CSS',
        'JavaScript, TypeScript and HTTP',
        'Components and forms in React',
      ],
      lab: 'Make a booking form that works by keyboard on a slow phone.',
    },
    {
      title: 'Programming Languages',
      text: 'A grounding in Python, Go or C++.',
      topics: [
        'Types, control flow and data structures',
        'Modules, errors and packaging',
        'Debuggers and unit tests',
      ],
      lab: 'Write a command that summarises a log too large for memory.',
    },
    {
      title: 'Mobile Development',
      text: 'Apps in Kotlin, Swift or Flutter.',
      topics: [
        'Screens, state and life cycle',
        'Offline storage and synchronisation',
        'Permissions, signing and release',
      ],
      lab: 'Ship a field-visit app that loses nothing without a signal.',
    },
    {
      title: 'Database Management',
      text: 'What an application developer must know about data.',
      topics: ['Schemas, keys and constraints', 'Indexes and query plans', 'Transactions and migrations'],
      lab: 'Add a required column to a busy table without an outage.',
    },
    {
      title: 'Backend Development',
      text: 'Services in Node.js or Python that can be operated.',
      topics: ['API design and authorisation', 'Queues, caches and retries', 'Logs, metrics and containers'],
      lab: 'Handle a payment notice that arrives twice, and out of order.',
    },
  ],
  startingPoints: [
    {
      title: 'A batch of graduates joins',
      text: 'One language, then Database Management, then a team project in your own stack.',
    },
    {
      title: 'Front-end staff go full stack',
      text: 'Backend Development, with the transactions module from Database Management.',
    },
    {
      title: 'Your site needs an app',
      text: 'Mobile Development, after a session on choosing between native and Flutter.',
    },
  ],
  ask: 'Tell us your stack, how experienced the group is, and what they should be building afterwards.',
  related: ['category.qualitya', 'category.open-source-scripting'],
  form: {
    success: 'Success! Your message has been sent.',
    failure: 'Error! There was an issue sending your message.',
    incomplete: 'Please fill in all fields.',
  },
};
