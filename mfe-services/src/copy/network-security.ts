import type { StartingService } from '../service/fields.server';

export const networkSecurity: StartingService = {
  slug: 'network-security',
  path: '/network-security',
  aliases: ['/managed-network-security'],
  data: {
    title: 'Network Security',
    description:
      'Network VAPT: external and internal penetration tests, Active Directory and firewall reviews, once or as a managed cycle of scanning and follow-up.',
    icon: 'Network',
    categories: ['assessment-services', 'managed-security'],
    lede: 'Learn what the internet can reach, and how far one infected laptop could travel inside your offices.',
    overview: {
      title: 'One foothold should not open every door',
      paragraphs: [
        'Ransomware seldom needs an unknown exploit. An unpatched VPN gateway or a reused password gives the first foothold, and a flat network does the rest. We assess both halves of that story: the perimeter as a stranger sees it, and the interior as seen from an ordinary employee’s desk.',
        'The work combines vulnerability assessment, which lists known weaknesses broadly, with penetration testing, which shows the ones that join into a path: together, VAPT. As a managed service, the scans and rule reviews recur on an agreed calendar, and we follow each finding until it is closed.',
      ],
    },
    benefits: [
      {
        title: 'A patch list in the right order',
        text: 'Weaknesses that are reachable and actively exploited come before those that merely score high.',
      },
      {
        title: 'Segmentation you have seen work',
        text: 'Traffic is actually sent between guest, office and server networks to see what passes.',
      },
      {
        title: 'A true inventory',
        text: 'Discovery turns up the forgotten test server and the camera recorder with its factory password.',
      },
    ],
    scope: {
      title: 'What we examine',
      firstColumn: 'Layer',
      secondColumn: 'What we look for',
      rows: [
        {
          title: 'Internet perimeter',
          text: 'Exposed remote desktop and management consoles, outdated VPN appliances, weak TLS, and DNS records that point at abandoned hosts.',
        },
        {
          title: 'Active Directory',
          text: 'Crackable service accounts, NTLM relay, unsafe delegation, misconfigured certificate templates and shared local administrator passwords.',
        },
        {
          title: 'Firewalls and switches',
          text: 'Any-to-any and shadowed rules, unrestricted outbound traffic, default SNMP communities and unsupported firmware.',
        },
        {
          title: 'Servers and shares',
          text: 'Missing patches, legacy protocols, credentials in open folders, and backup servers reachable from user networks.',
        },
        {
          title: 'Wireless and branches',
          text: 'Guest isolation, 802.1X certificate checks, rogue access points, and what a branch link exposes at head office.',
        },
      ],
    },
    method: {
      title: 'Outside first, then inside',
      unit: 'week',
      phases: [
        {
          title: 'Set the rules',
          from: 1,
          to: 1,
          text: 'Address ranges, testing hours and fragile equipment are written down, with a contact who can stop the test at any moment.',
        },
        {
          title: 'Discover and scan',
          from: 1,
          to: 2,
          text: 'We enumerate live hosts and services, scan with credentials where allowed, and discard false positives by hand.',
        },
        {
          title: 'Follow the paths',
          from: 2,
          to: 3,
          text: 'From a standard user account we attempt privilege escalation and lateral movement, keeping below your lockout thresholds.',
        },
        {
          title: 'Review configurations',
          from: 3,
          to: 4,
          text: 'Firewall and switch exports are read against the intended design and the relevant hardening benchmark.',
        },
        {
          title: 'Report and rescan',
          from: 4,
          to: 6,
          text: 'Your administrators get changes grouped by maintenance window. We scan again when those have been made.',
        },
      ],
    },
    youReceive: [
      'A drawing of each attack path, marked with the cheapest place to break it',
      'A spreadsheet of confirmed vulnerabilities by host, ready to import into your ticket system',
      'A matrix of which network zones can reach which',
      'Firewall rules to remove or narrow, with the reason for each',
      'In the managed service, a comparison with the previous cycle: new, fixed and overdue',
    ],
    youProvide: [
      'Signed permission covering every IP range, including hosted ones',
      'A network diagram and configuration exports with secrets removed',
      'A desk port or a virtual machine inside, and one domain user account',
      'A list of systems that may not tolerate scanning',
    ],
    standards: [
      {
        title: 'NIST SP 800-115',
        text: 'The planning, discovery, attack and reporting phases of a penetration test.',
      },
      { title: 'CIS Benchmarks', text: 'Hardening baselines for operating systems and network devices.' },
      {
        title: 'CISA Known Exploited Vulnerabilities catalogue',
        text: 'Evidence that a flaw is being used in real attacks, which raises its priority.',
      },
    ],
    limit: {
      title: 'We do not try to take you offline',
      text: 'Denial-of-service testing is excluded, and exploits that could crash a host are run only with your approval for that host. Plant controllers and medical devices are reviewed from their configuration and captured traffic unless you provide a spare to test.',
    },
    related: ['service.redteam-assessment', 'service.response', 'service.cloud-security'],
    pitch: {
      title: 'See your network as an intruder would',
      text: 'Send the number of sites, public addresses and internal hosts, and say whether you want a single assessment or a recurring one.',
    },
  },
};
