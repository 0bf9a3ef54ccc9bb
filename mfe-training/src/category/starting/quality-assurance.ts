import type { StartingCategory } from '../fields.server';

export const qualityAssurance: StartingCategory = {
  title: 'QA and Testing Training',
  description:
    'Software testing training: test design, tools, automation with Playwright or Selenium, and performance testing with JMeter and k6.',
  lede: 'Find the defects that matter before your customers do, and build a test suite whose failures people believe.',
  icon: 'ListChecks',
  summary: 'Test design, automation and load',
  approach: {
    title: 'An application with bugs planted in it',
    lede: 'We know where every defect in the practice application is, so a test plan can be judged by what it caught. That turns arguments about coverage into evidence, and shows each tester the kind of fault that they tend to miss.',
  },
  audience: 'Manual testers, automation engineers and developers who test their own work.',
  prerequisites: 'Basic JavaScript, Java or Python for automation and load scripts.',
  provide: 'Optionally, a staging copy of your product that holds no customer data.',
  programs: [
    {
      title: 'QA Skills',
      text: 'Choose the few tests that are worth running.',
      topics: [
        'Boundary values, decision tables and state transitions',
        'Risk-based plans and exploratory sessions',
        'Defect reports that reproduce the first time',
      ],
      lab: 'Test a loan form from its requirements, and question the requirements.',
    },
    {
      title: 'Testing Tools',
      text: 'Look underneath the screen.',
      topics: [
        'Cases and traceability in Jira',
        'API checks in Postman',
        'SQL and the browser’s developer tools',
      ],
      lab: 'Show whether a wrong total comes from the page, the API or the data.',
    },
    {
      title: 'Automation Testing',
      text: 'Write checks that fail only when something is broken.',
      topics: [
        'Playwright or Selenium WebDriver',
        'Stable locators, waits and test data',
        'Parallel runs in continuous integration',
      ],
      lab: 'Take a flaky suite, and remove each cause of its flakiness.',
    },
    {
      title: 'Performance Testing',
      text: 'Learn the limit before the sale begins.',
      topics: [
        'Workload models from real traffic',
        'Load, spike and soak runs in JMeter or k6',
        'Percentiles, saturation and bottlenecks',
      ],
      lab: 'Raise the load until checkout fails, and name the resource that ran out.',
    },
  ],
  startingPoints: [
    {
      title: 'Bugs keep reaching customers',
      text: 'QA Skills. Automating weak tests only runs them faster.',
    },
    {
      title: 'Regression takes a week',
      text: 'Testing Tools, then Automation Testing on your most repeated journeys.',
    },
    { title: 'A launch date is fixed', text: 'Performance Testing, early enough to act on what it finds.' },
  ],
  ask: 'Tell us what your product is, how often you release and how it is tested now.',
  related: ['category.development-training', 'category.ibm-training'],
};
