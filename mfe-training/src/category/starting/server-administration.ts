import type { StartingCategory } from '../fields.server';

export const serverAdministration: StartingCategory = {
  title: 'Server and System Administration',
  description:
    'Administration training for PostgreSQL, GreenPlum, MS SQL Server, Linux, UNIX, AWS and storage, built around outages, restores and capacity.',
  lede: 'A slow application can be the query, the kernel or the disk. Train an operations team that can follow the fault through all three.',
  icon: 'Server',
  summary: 'Databases, servers, AWS and storage',
  approach: {
    title: 'We break it, and they bring it back',
    lede: 'Each topic is taught, then sabotaged: a full volume, a stalled replica, a route that has gone. Participants diagnose from the symptoms alone and write the runbook entry afterwards, so your team returns with procedures as well as notes.',
  },
  audience: 'System administrators, DBAs and anyone about to join the on-call rota.',
  prerequisites: 'Six months around servers, and comfort at a command line.',
  provide: 'A list of your platforms, and a sandbox AWS account with a spending alert.',
  programs: [
    {
      title: 'Database Administration',
      text: 'PostgreSQL, GreenPlum and MS SQL Server, from the operator’s chair.',
      topics: [
        'PostgreSQL: vacuum, WAL archiving and replication',
        'GreenPlum: segments, distribution keys and skew',
        'MS SQL Server: recovery models and Agent jobs',
        'Roles, auditing and connection limits',
      ],
      lab: 'Promote a standby, and account for every transaction.',
    },
    {
      title: 'Operating Systems',
      text: 'Linux and UNIX as the ground that a database stands on.',
      topics: [
        'Memory, swap and kernel limits',
        'File systems and mount options',
        'Scheduled work and log rotation',
        'Patching within a maintenance window',
      ],
      lab: 'Explain a load average of forty on idle processors.',
    },
    {
      title: 'Cloud and Infrastructure',
      text: 'AWS and storage, sized from measurements.',
      topics: [
        'EC2, VPC, IAM and CloudWatch',
        'Block, file and object storage',
        'RAID, SAN multipathing and snapshots',
        'Recovery time and recovery point objectives',
      ],
      lab: 'Rebuild a service in a second region against the clock.',
    },
  ],
  startingPoints: [
    {
      title: 'Backups are never tested',
      text: 'Database Administration, which treats a backup as unproven until it is restored.',
    },
    {
      title: 'Every fault is escalated',
      text: 'Operating Systems for the first line, with your ten commonest tickets as exercises.',
    },
    {
      title: 'The server room is closing',
      text: 'Cloud and Infrastructure, before the migration is designed.',
    },
  ],
  ask: 'Describe your estate and the last outage that hurt. It usually shows what to teach first.',
  related: ['category.linux', 'category.oracle-trainings'],
  form: { isPhoneOptional: true },
};
