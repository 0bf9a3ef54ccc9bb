import type { StartingCategory } from '../fields.server';

export const networking: StartingCategory = {
  title: 'Networking Training',
  description:
    'Networking training for IT teams: TCP/IP, switching and routing, firewalls, VPNs and wireless, and network automation, checked with packet captures.',
  lede: 'Design, configure and repair the network between your offices, and prove what it is doing with a packet capture.',
  icon: 'Network',
  summary: 'Routing, firewalls and automation',
  approach: {
    title: 'Predict it, then capture it',
    lede: 'Before each change, participants write down what they expect to see on the wire. Then they look. The habit outlasts any vendor’s command syntax, and it is the quickest way to settle whether a fault is in the network at all.',
  },
  audience: 'Support engineers, network administrators and NOC staff.',
  prerequisites: 'None for the fundamentals; subnetting for the rest.',
  provide: 'An outline of your topology, and virtual images for any vendor that you want used.',
  programs: [
    {
      title: 'Network Fundamentals',
      text: 'What happens between a click and a page.',
      topics: [
        'Ethernet, ARP and the TCP/IP layers',
        'IPv4 subnetting and IPv6 addresses',
        'DHCP, DNS and NAT',
      ],
      lab: 'Diagnose five desks that each have “no internet” for a different reason.',
    },
    {
      title: 'Switching and Routing',
      text: 'Keep a campus and its branches connected.',
      topics: [
        'VLANs, spanning tree and link aggregation',
        'OSPF areas and gateway redundancy',
        'BGP with two providers',
      ],
      lab: 'Cut the main link, and measure how long traffic stops.',
    },
    {
      title: 'Firewalls, VPNs and Wireless',
      text: 'Decide who may reach what.',
      topics: [
        'Zones and stateful rules',
        'IPsec and WireGuard tunnels',
        '802.1X, WPA3 and channel planning',
      ],
      lab: 'Add a guest network, and show that it cannot see the printers.',
    },
    {
      title: 'Monitoring and Automation',
      text: 'Know first, and change many devices at once.',
      topics: [
        'SNMPv3, syslog and flow records',
        'Configuration backups in Git',
        'Ansible, Python and NETCONF',
      ],
      lab: 'Push one change to twenty switches, with a check and a way back.',
    },
  ],
  startingPoints: [
    { title: 'You are opening branches', text: 'Switching and Routing, then the VPN modules.' },
    {
      title: 'Nobody can explain the rules',
      text: 'Firewalls, VPNs and Wireless, ending with a review of your rule base.',
    },
    { title: 'Users report outages first', text: 'Monitoring and Automation.' },
  ],
  ask: 'Which makes of switch and firewall do you use, and across how many sites?',
  related: ['category.security', 'category.server-system-administration'],
};
