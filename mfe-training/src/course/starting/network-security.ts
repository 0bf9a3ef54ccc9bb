import type { StartingCourse } from '../fields.server';

export const networkSecurity: StartingCourse = {
  title: 'Network Security',
  description:
    'Divide a flat office network into zones, write its firewall rules, and attack them to see which hold. Covers VPNs, wireless access and intrusion detection with Suricata.',
  lede: 'In most offices the reception PC can reach the accounts server. Rebuild such a network so that one infected laptop stays one infected laptop.',
  level: 'Intermediate',
  icon: 'Network',
  audience: [
    {
      title: 'Network engineers',
      text: 'Who keep the links up, and have now been given the firewall as well.',
    },
    { title: 'Office IT leads', text: 'Who have inherited rules that nobody dares to delete.' },
  ],
  prerequisites:
    'Subnetting, and what DNS and DHCP do. The switches and firewalls are virtual, so you buy no hardware.',
  outcomes: [
    'Draw zones from who needs to talk to whom',
    'Write a default-deny rule set, and prove it with a scan',
    'Give staff remote and wireless access without a shared password',
    'Tell a sensor’s real alert from its noise',
  ],
  curriculum: {
    title: 'Module by module',
    module: 'Module',
    lesson: 'Lesson',
    lede: 'You keep one lab office from start to finish. It begins flat, and every module takes something away from the attacker.',
  },
  stages: [
    {
      title: 'From flat to defended',
      modules: [
        {
          label: 'Traffic',
          title: 'What is on the wire',
          lessons: [
            'Taking stock of hosts and services',
            'Reading TCP, DNS and TLS in a capture',
            'ARP spoofing and rogue DHCP, and the switch settings that stop them',
          ],
          tools: ['Wireshark', 'Nmap'],
          project: 'A table of the flows that the office really needs.',
        },
        {
          label: 'Zones',
          title: 'Segments and firewalls',
          lessons: [
            'VLANs, a DMZ and a management network',
            'Stateful rules, NAT and filtering what leaves',
            'Reviewing an old rule set, after NIST SP 800-41',
          ],
          tools: ['pfSense', 'nftables'],
          project: 'A rule set, with a scan from each zone that shows it holding.',
        },
        {
          label: 'Access',
          title: 'Remote and wireless access',
          lessons: [
            'Site-to-site IPsec, and WireGuard for staff',
            'WPA3 and 802.1X with a RADIUS server',
            'Keeping guests, printers and cameras apart',
          ],
          tools: ['WireGuard', 'FreeRADIUS'],
          project: 'A leaver’s access, withdrawn in one place and tested in three.',
        },
        {
          label: 'Detection',
          title: 'Watching the network',
          lessons: [
            'Where to put a sensor, and what encryption hides from it',
            'Writing and tuning signatures',
            'Finding scans and DNS tunnels in connection logs',
          ],
          tools: ['Suricata', 'Zeek'],
          project: 'An account of a classmate’s attack, from your sensor’s records alone.',
        },
      ],
    },
  ],
};
