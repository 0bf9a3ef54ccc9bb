import type { StartingCategory } from '../fields.server';

export const linux: StartingCategory = {
  title: 'Linux Training',
  description:
    'Linux training from the command line to system administration, hardening, and automation with Bash, Ansible and containers, on RHEL or Ubuntu.',
  lede: 'Four steps from a first prompt to a fleet of servers that are configured from code, on the Red Hat or the Ubuntu family.',
  icon: 'SquareTerminal',
  summary: 'From the shell to Ansible and containers',
  approach: {
    title: 'No desktop, from the first hour',
    lede: 'Everyone gets servers of their own, reachable only by SSH. Tasks are marked by the state of the machine after a reboot, because a fix that does not survive one is tomorrow’s outage.',
  },
  audience: 'Developers, support staff and administrators whose work now runs on Linux.',
  prerequisites: 'Only a keyboard for the first program. Each later one builds on the one before.',
  provide: 'The name of your distribution, and an SSH client that your firewall lets out.',
  programs: [
    {
      title: 'Linux Essentials',
      text: 'Become quick and careful in the shell.',
      topics: [
        'Files, ownership and permissions',
        'Pipes, grep, sed and awk',
        'Editors, manual pages and SSH keys',
      ],
      lab: 'Answer ten questions about a web log, with one line each.',
    },
    {
      title: 'System Administration',
      text: 'Take responsibility for a server.',
      topics: [
        'systemd units, timers and the journal',
        'Packages, LVM and networking',
        'Boot targets and rescue mode',
      ],
      lab: 'Revive a machine that a bad fstab entry has stopped from booting.',
    },
    {
      title: 'Hardening and Performance',
      text: 'Make it safe, then find out why it is slow.',
      topics: [
        'sudo, nftables and auditd',
        'SELinux or AppArmor, left switched on',
        'vmstat, iostat, strace and perf',
      ],
      lab: 'Apply a CIS Benchmark without breaking the application.',
    },
    {
      title: 'Automation and Containers',
      text: 'Stop configuring by hand.',
      topics: [
        'Bash scripts that fail safely',
        'Ansible roles and inventories',
        'Namespaces, cgroups and Podman',
      ],
      lab: 'Destroy three servers, and rebuild them with one command.',
    },
  ],
  startingPoints: [
    {
      title: 'Commands are pasted on trust',
      text: 'Linux Essentials, until people can say what each part does.',
    },
    { title: 'Everything runs as root', text: 'Hardening and Performance.' },
    {
      title: 'No two servers are alike',
      text: 'Automation and Containers, with one of your builds as the first playbook.',
    },
  ],
  ask: 'Say what your Linux servers do and who looks after them today. We will suggest a step for each person.',
  related: ['category.open-source-scripting', 'category.operating-systems'],
};
