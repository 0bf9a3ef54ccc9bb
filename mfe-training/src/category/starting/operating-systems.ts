import type { StartingCategory } from '../fields.server';

export const operatingSystems: StartingCategory = {
  title: 'Operating Systems Training',
  description:
    'Operating systems training for mixed estates: Windows Server, UNIX (AIX and Solaris), Linux, and the internals that they have in common.',
  lede: 'Few companies run only one. Teach your administrators the ideas that Windows, UNIX and Linux share, and the places where they differ.',
  icon: 'MonitorCog',
  summary: 'Windows Server, UNIX and mixed estates',
  approach: {
    title: 'One task, done on each system',
    lede: 'Add a user, grow a disk, find what is holding a port. When the same job is shown side by side, an administrator who knows one system learns the next as a translation, and sees which of their habits would be dangerous there.',
  },
  audience: 'Service desk staff moving up, and administrators who have inherited a second platform.',
  prerequisites: 'Daily use of any one of these systems.',
  provide: 'A test partition or zone for AIX or Solaris, which do not run well on a laptop.',
  programs: [
    {
      title: 'Operating System Fundamentals',
      text: 'The model that makes error messages make sense.',
      topics: [
        'Processes, threads and scheduling',
        'Virtual memory and paging',
        'File systems, permissions and booting',
      ],
      lab: 'Follow one file read from the program to the disk.',
    },
    {
      title: 'Windows Server',
      text: 'Run a domain and the services around it.',
      topics: [
        'Active Directory, DNS and Group Policy',
        'File services and NTFS permissions',
        'Updates, event logs and remote management',
      ],
      lab: 'Work out why a policy reaches one office and not another.',
    },
    {
      title: 'UNIX',
      text: 'Look after the AIX and Solaris machines that still carry core systems.',
      topics: ['The POSIX shell and utilities', 'AIX: LVM, SMIT and mksysb', 'Solaris: ZFS, SMF and zones'],
      lab: 'Patch an alternate boot disk, then fall back from it.',
    },
    {
      title: 'Linux for Mixed Estates',
      text: 'Fit Linux servers into a company that began with something else.',
      topics: [
        'Red Hat and Debian families compared',
        'Joining Active Directory with SSSD',
        'Sharing files over Samba and NFS',
      ],
      lab: 'Give staff one login and one shared folder on both platforms.',
    },
  ],
  startingPoints: [
    {
      title: 'The desk can only reboot',
      text: 'Fundamentals, followed by the system that raises the most tickets.',
    },
    {
      title: 'Your UNIX expert is retiring',
      text: 'UNIX, scheduled while they can still sit in and add what is peculiar to your machines.',
    },
    {
      title: 'Linux has arrived unplanned',
      text: 'Linux for Mixed Estates, for the Windows team that now owns it.',
    },
  ],
  ask: 'List the systems and versions in your estate, with a rough count of each.',
  related: ['category.linux', 'category.vmware-training'],
};
