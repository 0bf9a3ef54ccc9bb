import type { StartingCategory } from '../fields.server';

export const ibm: StartingCategory = {
  title: 'IBM Training',
  description:
    'IBM technology training for teams: DB2, IBM Cloud, WebSphere, MQ and App Connect integration, Cognos and SPSS analytics, and testing tools.',
  lede: 'Banks and insurers keep IBM systems for decades. Pass the knowledge of yours to the people who will run them next.',
  icon: 'HardDrive',
  summary: 'Db2, middleware and analytics in long service.',
  listedAs: 'further',
  approach: {
    title: 'Follow the transaction across products',
    lede: 'A payment may pass through WebSphere, a queue and DB2 before anyone sees it in Cognos. We teach each product with its neighbours running, so that participants can find where a transaction has stopped even when that is in another team’s system.',
  },
  audience: 'Middleware administrators, DBAs, integration developers and analysts.',
  prerequisites: 'Basic Linux or AIX, with SQL or Java according to the program.',
  provide: 'Non-production entitlements for the products that are to be taught.',
  programs: [
    {
      title: 'DB2',
      text: 'Administer Db2 on Linux, UNIX and Windows.',
      topics: [
        'Table spaces, buffer pools and logs',
        'RUNSTATS, REORG and access plans',
        'Roll-forward recovery and HADR',
      ],
      lab: 'Resolve a lock wait that is holding up the end-of-day run.',
    },
    {
      title: 'Cloud',
      text: 'Place workloads on IBM Cloud.',
      topics: [
        'Accounts, access groups and VPCs',
        'Red Hat OpenShift clusters',
        'Object storage and key management',
      ],
      lab: 'Deploy a service that reaches its data by private endpoint.',
    },
    {
      title: 'WebSphere',
      text: 'Run traditional WebSphere, and plan for Liberty.',
      topics: ['Cells, nodes and clusters', 'Scripting with wsadmin', 'Heap dumps and certificate renewal'],
      lab: 'Update an application across a cluster while users stay signed in.',
    },
    {
      title: 'Integration',
      text: 'Move messages reliably with MQ and App Connect Enterprise.',
      topics: [
        'Queue managers, channels and TLS',
        'Message flows and ESQL',
        'Backout and dead-letter queues',
      ],
      lab: 'Clear a poison message without losing those behind it.',
    },
    {
      title: 'Analytics',
      text: 'Report with Cognos, and model with SPSS.',
      topics: [
        'Data modules and packages',
        'Prompts, drill-through and bursting',
        'Regression and segmentation',
      ],
      lab: 'Send each branch its own page of one report.',
    },
    {
      title: 'Testing Tools',
      text: 'Use the test products that began under the Rational name.',
      topics: ['Functional scripts and data sets', 'Performance schedules', 'Virtual services'],
      lab: 'Test a flow while its mainframe is replaced by a stub.',
    },
  ],
  startingPoints: [
    {
      title: 'Support is coming in house',
      text: 'WebSphere, Integration and DB2, in the order of your ticket counts.',
    },
    { title: 'Messages go missing', text: 'Integration, for the developers and the operators together.' },
    { title: 'Containers are on the roadmap', text: 'The Liberty part of WebSphere, then Cloud.' },
  ],
  ask: 'Send the product names with their versions and fix packs, since the steps differ between them.',
  related: ['category.oracle-trainings', 'category.qualitya'],
  form: { isPhoneOptional: true },
};
