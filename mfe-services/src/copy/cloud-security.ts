import type { StartingService } from '../service/fields.server';

export const cloudSecurity: StartingService = {
  slug: 'cloud-security',
  path: '/cloud-security',
  aliases: ['/managed-cloud-security', '/table-top'],
  data: {
    title: 'Cloud Security Assessment',
    description:
      'A review of identity, exposure, data and logging across AWS, Azure and Google Cloud, with managed checks for drift afterwards.',
    icon: 'CloudCog',
    categories: ['assessment-services', 'managed-security'],
    lede: 'Your provider secures the data centre. Who can reach your data is decided by settings that belong to you.',
    overview: {
      title: 'In the cloud, identity is the perimeter',
      paragraphs: [
        'An access key left in a repository, a build role that can assume any other, a database snapshot shared for an afternoon and never withdrawn: none of these is a fault in the platform, and any one can expose the whole account. They accumulate because each was once the quickest way to ship.',
        'With read-only access we collect the configuration of every account and region, including those you believe are empty. Then we work out what each person and workload can really do once roles are chained together. Under managed cloud security the same checks keep running, and changes that weaken the baseline are raised with their owner.',
      ],
    },
    benefits: [
      {
        title: 'A short list from a long one',
        text: 'Hundreds of posture warnings are reduced to the combinations that lead to your data.',
      },
      {
        title: 'Fixes that survive a deployment',
        text: 'Remedies are written for your templates and organisation policies, so the next release does not undo them.',
      },
      {
        title: 'No change to running workloads',
        text: 'The review reads configuration through the provider’s API and installs no agent.',
      },
    ],
    scope: {
      title: 'What we review',
      firstColumn: 'Domain',
      secondColumn: 'Questions we answer',
      rows: [
        {
          title: 'Identity',
          text: 'Is the root or global administrator account protected? Which keys never expire? Who can grant themselves more rights, and which outside accounts are trusted?',
        },
        {
          title: 'Exposure',
          text: 'Which buckets, databases, functions and management ports answer to the internet? Can a web flaw reach the instance metadata service?',
        },
        {
          title: 'Data and backups',
          text: 'Who controls the encryption keys? In which regions are there copies? Could one stolen administrator login delete both production and its backups?',
        },
        {
          title: 'Audit trail',
          text: 'Is activity recorded in every region, stored where an intruder cannot erase it, and watched by anyone?',
        },
        {
          title: 'Delivery pipelines',
          text: 'Do builds use short-lived federated credentials? Are there secrets in state files, images or environment variables?',
        },
      ],
    },
    method: {
      title: 'Collect, connect, correct',
      unit: 'week',
      phases: [
        {
          title: 'Walk the architecture',
          from: 1,
          to: 1,
          text: 'Your engineers show us the account structure and where sensitive data lives, and create an audit role with an expiry date.',
        },
        {
          title: 'Take the inventory',
          from: 1,
          to: 2,
          text: 'Resources and policies are exported and compared with the provider’s foundations benchmark.',
        },
        {
          title: 'Trace privileges',
          from: 2,
          to: 3,
          text: 'Starting from each public workload and developer login, we follow trust relationships to see where a compromise would end.',
        },
        {
          title: 'Design guardrails',
          from: 3,
          to: 4,
          text: 'Together we choose preventive policies, and try them in a non-production account before they are enforced.',
        },
        {
          title: 'Check for drift',
          from: 5,
          to: 6,
          text: 'A second collection confirms the changes and becomes the baseline for any continuing review.',
        },
      ],
    },
    youReceive: [
      'A register of misconfigurations that names the account, region and resource',
      'Diagrams of privilege escalation routes, with the permission that enables each hop',
      'Benchmark results per account, with accepted exceptions recorded',
      'Proposed policy and template changes for your team to review and merge',
    ],
    youProvide: [
      'A read-only audit role for each account, subscription or project',
      'Your infrastructure-as-code repositories, if you use them',
      'Any residency commitments made to customers or regulators',
      'A platform engineer who can explain intended exceptions',
    ],
    standards: [
      {
        title: 'CIS Foundations Benchmarks',
        text: 'Account-level baselines for AWS, Microsoft Azure and Google Cloud.',
      },
      {
        title: 'CSA Cloud Controls Matrix',
        text: 'Which controls fall to you, which to the provider, and which are shared.',
      },
      {
        title: 'ISO/IEC 27017',
        text: 'Cloud guidance for organisations that run an ISO 27001 management system.',
      },
      {
        title: 'CERT-In Directions of 28 April 2022',
        text: 'The duty to keep logs for a rolling 180 days, longer than several providers’ defaults.',
      },
    ],
    limit: {
      title: 'Your provider’s certificate stops at its own layer',
      text: 'Its audit reports cover its facilities and platform, and say nothing of how you configured them. We assess your side only. Any active exploitation stays within the provider’s published testing policy and needs your separate consent.',
    },
    related: ['service.container-security', 'service.data-localization', 'service.response'],
    pitch: {
      title: 'Find out who can reach your data',
      text: 'Name your providers and the number of accounts in each. We will reply with the exact read-only permissions that a review would need.',
    },
  },
};
