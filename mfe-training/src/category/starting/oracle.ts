import type { StartingCategory } from '../fields.server';

export const oracle: StartingCategory = {
  title: 'Oracle Training',
  description:
    'Oracle training for teams: database administration, PL/SQL, OBIEE, E-Business Suite, Financials, Fusion Middleware, OCI and Fusion Applications.',
  lede: 'For the people who keep your Oracle databases up, write the code inside them and close the books on top of them.',
  icon: 'Database',
  summary: 'Database, PL/SQL, E-Business Suite and OCI',
  approach: {
    title: 'Taught on the release you run',
    lede: 'An administrator on 19c and an accountant on E-Business Suite 12.2 gain little from slides about something newer. We ask for your versions and modules first, and set the exercises on those, including the failures that nobody may rehearse in production.',
  },
  audience: 'DBAs, developers, functional consultants and finance users.',
  prerequisites: 'SQL for the technical programs; bookkeeping for Financials.',
  provide: 'A licensed test instance for the application programs, with masked data.',
  programs: [
    {
      title: 'Database Administration',
      text: 'Run a database that you can bring back.',
      topics: [
        'Multitenant architecture, users and storage',
        'RMAN backup and Data Guard',
        'Patching, and reading wait events',
      ],
      lab: 'Drop a table by mistake, then recover it to the minute before.',
    },
    {
      title: 'PL/SQL Development',
      text: 'Write stored code that stays fast as the tables grow.',
      topics: [
        'Packages, cursors and exceptions',
        'BULK COLLECT and FORALL',
        'Bind variables and safe dynamic SQL',
      ],
      lab: 'Rewrite a row-by-row nightly job, and time both versions.',
    },
    {
      title: 'Business Intelligence (OBIEE)',
      text: 'Model the data once, so that all reports agree.',
      topics: [
        'The repository’s three layers',
        'Analyses, prompts and dashboards',
        'Row-level security and caching',
      ],
      lab: 'Take a sales schema through to a regional dashboard.',
    },
    {
      title: 'E-Business Suite',
      text: 'Support the suite from its technical side.',
      topics: [
        'Responsibilities and concurrent managers',
        'Interfaces and flexfields',
        'Cloning, and online patching with adop',
      ],
      lab: 'Carry a patch from prepare to cutover.',
    },
    {
      title: 'Financials',
      text: 'Follow a transaction from its invoice to the ledger.',
      topics: [
        'Chart of accounts and General Ledger',
        'Payables, Receivables and Assets',
        'Subledger accounting',
      ],
      lab: 'Close a period that has three planted mismatches.',
    },
    {
      title: 'Fusion Middleware',
      text: 'Operate the layer between applications and data.',
      topics: [
        'WebLogic domains and clusters',
        'Data sources, JMS and WLST',
        'Deploying SOA Suite composites',
      ],
      lab: 'Find the cause of stuck threads from a dump.',
    },
    {
      title: 'Cloud Infrastructure (OCI)',
      text: 'Lay out a tenancy before the first workload moves.',
      topics: [
        'Compartments and IAM policies',
        'Virtual cloud networks and compute',
        'Database services and budgets',
      ],
      lab: 'Build a two-tier application with a private database.',
    },
    {
      title: 'Fusion Applications',
      text: 'Configure the cloud suite, and keep up with its updates.',
      topics: [
        'Enterprise structures and roles',
        'File-based data import',
        'OTBI reports and approval rules',
      ],
      lab: 'Load suppliers, and route an invoice for approval.',
    },
    {
      title: 'Customized Oracle Programs',
      text: 'Combine modules around one project of yours.',
      topics: [
        'A skills check for each role',
        'Upgrade or migration rehearsals',
        'Handover from your implementer',
      ],
      lab: 'Walk through your own cutover plan, step by step.',
    },
  ],
  startingPoints: [
    {
      title: 'Only one DBA can restore',
      text: 'Database Administration, until two others have done it unaided.',
    },
    {
      title: 'Month end takes too long',
      text: 'Financials for the accountants, with PL/SQL Development for whoever owns the batch jobs.',
    },
    {
      title: 'A move to the cloud is planned',
      text: 'OCI for the infrastructure team; Fusion Applications if the suite itself is being replaced.',
    },
  ],
  ask: 'Name the Oracle products and releases that you run, and any upgrade that is coming.',
  related: ['category.server-system-administration', 'category.ibm-training'],
};
