import type { StartingCategory } from '../fields.server';

export const virtualization: StartingCategory = {
  title: 'Virtualization and Security',
  description:
    'VMware vSphere, Citrix, security and networking training for the team that runs a virtual data centre, on nested clusters that are safe to break.',
  lede: 'Whoever controls the hypervisor controls every server on it. Learn to run the platform, connect it and keep intruders off it.',
  icon: 'Layers',
  summary: 'VMware clusters, connected and hardened',
  approach: {
    title: 'A cluster that is safe to lose',
    lede: 'Each pair works on nested hosts with shared storage, so they can cut a host’s power or misconfigure an uplink and watch what follows. Security is part of the same course because ransomware crews now go straight for the virtualization layer.',
  },
  audience: 'Infrastructure engineers and data centre operations teams.',
  prerequisites: 'Installing a server, and knowing what a VLAN is.',
  provide: 'Lab or evaluation rights to the VMware and Citrix releases that you use.',
  programs: [
    {
      title: 'VMware',
      text: 'Operate vSphere from one host to a cluster.',
      topics: [
        'ESXi, vCenter, templates and snapshots',
        'vMotion, HA and DRS',
        'Datastores, CPU ready time and right-sizing',
      ],
      lab: 'Patch every host while the application stays up.',
    },
    {
      title: 'Citrix',
      text: 'Host virtual desktops without starving the servers.',
      topics: [
        'Connecting a Citrix site to vCenter',
        'Sizing for the morning logon peak',
        'Storage for pooled desktops',
      ],
      lab: 'Start a pool of desktops at once, and find the bottleneck.',
    },
    {
      title: 'Security Training',
      text: 'Harden the management plane.',
      topics: [
        'Lockdown mode, roles and separate credentials',
        'Secure Boot and encrypted virtual machines',
        'Backups that an administrator cannot delete',
      ],
      lab: 'Recover the cluster after its vCenter account is stolen.',
    },
    {
      title: 'Networking',
      text: 'See where a packet goes inside a host.',
      topics: [
        'Standard and distributed switches',
        'Trunks, teaming and MTU',
        'Separating management, storage and guest traffic',
      ],
      lab: 'Trace why a machine loses its network after it migrates.',
    },
  ],
  startingPoints: [
    {
      title: 'New staff have vCenter rights',
      text: 'VMware first, before a forgotten snapshot fills a datastore.',
    },
    { title: 'An audit flagged the hosts', text: 'Security Training, with the findings as its agenda.' },
    {
      title: 'Two teams blame each other',
      text: 'Networking, attended by the server and the network staff together.',
    },
  ],
  ask: 'How many hosts do you run, on which release, and with what storage?',
  related: ['category.citrix', 'category.networking'],
  form: { isPhoneOptional: true },
};
