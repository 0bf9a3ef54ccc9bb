import type { StartingCourse } from '../fields.server';

export const cloudSecurity: StartingCourse = {
  title: 'Cloud Security',
  description:
    'Find the open bucket, the leaked key and the role that can do too much in an AWS or an Azure account, then set guardrails that keep them from coming back.',
  lede: 'The provider guards the building. Who may read your storage, and what a stolen key can do, are settings, and they are yours.',
  level: 'Intermediate',
  icon: 'Cloud',
  audience: [
    { title: 'DevOps engineers', text: 'Who create accounts and pipelines faster than anyone reviews them.' },
    { title: 'System administrators', text: 'Whose servers have moved to somebody else’s data centre.' },
  ],
  prerequisites: 'You have started a virtual machine in AWS or Azure, and are at ease on a command line.',
  outcomes: [
    'Work out what a role can really do, and cut it down',
    'List all that an account shows to the internet',
    'Say from the audit log who changed what',
    'Block a bad setting before it is deployed',
  ],
  curriculum: {
    title: 'Module by module',
    module: 'Module',
    lesson: 'Lesson',
    lede: 'Each idea is shown in AWS and in Azure. You do the exercises in the one that you use at work.',
  },
  stages: [
    {
      title: 'One account, made safe',
      modules: [
        {
          label: 'Identity',
          title: 'Roles, keys and policies',
          lessons: [
            'How AWS IAM and Azure RBAC decide a request',
            'Escalation through a role that can pass or assign roles',
            'Short-lived credentials in place of stored keys',
          ],
          tools: ['AWS IAM', 'Microsoft Entra ID'],
          project: 'A deployment role that still deploys, and can do nothing else.',
        },
        {
          label: 'Exposure',
          title: 'Storage and networks',
          lessons: [
            'Public buckets, snapshots and signed links',
            'Security groups, private endpoints and the metadata service',
            'Encryption keys and secret stores',
          ],
          tools: ['AWS CLI', 'Azure CLI'],
          project: 'A list of every way into the account, with the needless ones shut.',
        },
        {
          label: 'Evidence',
          title: 'Logs and posture',
          lessons: [
            'CloudTrail and the Azure activity log, kept out of an intruder’s reach',
            'Sorting the failures of a CIS Foundations Benchmark scan',
            'The first hour after a key leaks',
          ],
          tools: ['Prowler', 'CloudTrail'],
          project: 'A runbook for a leaked key, timed in a rehearsal.',
        },
        {
          label: 'Guardrails',
          title: 'Keeping it that way',
          lessons: [
            'Service control policies and Azure Policy',
            'Checking infrastructure code in a pull request',
            'Exceptions that have an owner and an end date',
          ],
          tools: ['Terraform', 'Checkov'],
          project: 'Policies that refuse each mistake you found in the first three modules.',
        },
      ],
    },
  ],
};
