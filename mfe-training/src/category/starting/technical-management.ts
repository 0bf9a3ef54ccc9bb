import type { StartingCategory } from '../fields.server';

export const technicalManagement: StartingCategory = {
  title: 'Technical Management',
  description:
    'Training for project and service managers: PMP preparation, ITIL V3 Foundation, ServiceNow, CX platforms, MS-Project, MS-Office and Excel VBA.',
  lede: 'The methods for running projects and IT services, and the tools in which that work is planned, tracked and reported.',
  icon: 'ChartGantt',
  summary: 'Run projects and IT services, and their tools.',
  listedAs: 'further',
  approach: {
    title: 'The method first, then the tool',
    lede: 'Software cannot rescue a plan with no dependencies or a queue with no priorities. Participants work a case on paper until the reasoning is theirs, and only then set it up on screen. Exams are booked separately with the bodies that own them.',
  },
  audience: 'Project managers, service desk leads, PMO staff and analysts.',
  prerequisites: 'Some time on a project or a desk. PMI sets its own conditions for sitting the PMP exam.',
  provide: 'Licences for the tools chosen, and a plan or report that you use today.',
  programs: [
    {
      title: 'PMP',
      text: 'Prepare along PMI’s examination content outline.',
      topics: [
        'People, process and business environment',
        'Predictive, agile and hybrid delivery',
        'Risk and earned value',
      ],
      lab: 'Recover a project that is late and over budget.',
    },
    {
      title: 'ITIL V3 Foundation',
      text: 'For contracts still written in V3 terms. Its exam has been retired.',
      topics: [
        'The five stages of the service lifecycle',
        'Incident, problem and change',
        'What ITIL 4 and Version 5 changed',
      ],
      lab: 'Take one outage through to a permanent fix.',
    },
    {
      title: 'ServiceNow',
      text: 'Administer the platform behind the service desk.',
      topics: ['Tables, forms, roles and the CMDB', 'Catalog items, flows and SLAs', 'Update sets'],
      lab: 'Build a laptop request with approvals.',
    },
    {
      title: 'CX Platform',
      text: 'Get more from the customer-experience system that you own.',
      topics: ['Journeys, channels and case routing', 'Knowledge articles', 'Satisfaction and effort scores'],
      lab: 'Redesign the path of a complaint that is passed on three times.',
    },
    {
      title: 'MS-Project',
      text: 'Keep a schedule that responds to change.',
      topics: [
        'Breakdown, links and calendars',
        'Critical path and resource levelling',
        'Baselines and variance',
      ],
      lab: 'Show what a late supplier does to the end date.',
    },
    {
      title: 'MS-Office Advanced',
      text: 'Produce long documents and regular reports quickly.',
      topics: ['Word styles and references', 'PivotTables and lookups', 'PowerPoint masters'],
      lab: 'Make a monthly review pack from templates.',
    },
    {
      title: 'Advanced Excel VBA',
      text: 'Automate a workbook so that someone else can maintain it.',
      topics: [
        'The object model, arrays and dictionaries',
        'User forms and error handling',
        'Signing macros, and when Power Query is the better choice',
      ],
      lab: 'Merge thirty branch returns with one button, rejecting the faulty ones.',
    },
  ],
  startingPoints: [
    { title: 'Dates slip without warning', text: 'MS-Project for the planners, and PMP for those who lead.' },
    {
      title: 'The same tickets keep returning',
      text: 'ITIL V3 Foundation, then ServiceNow to put it into effect.',
    },
    {
      title: 'Reporting eats every Friday',
      text: 'MS-Office Advanced, and VBA for what is still manual after it.',
    },
  ],
  ask: 'Let us know whether the aim is an exam, a tool rollout or better everyday practice.',
  related: ['category.non-technical-management', 'category.microsoft-official-curriculum'],
};
