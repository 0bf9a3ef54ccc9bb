import type { StartingCourse } from '../fields.server';

export const STAGES: StartingCourse['stages'] = [
  {
    title: 'Build',
    modules: [
      {
        label: 'Systems',
        title: 'Operating systems from the inside',
        lessons: [
          'Processes, memory and file systems',
          'Administering Linux: accounts, services and logs',
          'Administering Windows: the registry, tokens and events',
          'Hardening both to a written baseline',
        ],
        tools: ['Bash', 'PowerShell', 'Sysinternals'],
        project: 'Two hardened servers, with a reason for every setting you changed.',
        trackModule: {
          title: 'Knowing normal',
          text: 'Record what a healthy machine runs, so that the odd process stands out.',
        },
      },
      {
        label: 'Networks',
        title: 'Networks and their defences',
        lessons: [
          'Switching, routing and VLANs',
          'DNS, DHCP and mail, with SPF, DKIM and DMARC',
          'Firewalls, VPNs and wireless access',
          'Reading traffic, and placing a sensor',
        ],
        tools: ['pfSense', 'Wireshark', 'Zeek'],
        project: 'A segmented office network whose firewall rules you have tested one by one.',
        trackModule: {
          title: 'Beacons in traffic',
          text: 'Pick out command traffic by its timing, its size and its DNS names.',
        },
      },
      {
        label: 'Code and crypto',
        title: 'Programming and cryptography',
        lessons: [
          'Python: files, sockets and web requests',
          'SQL, JavaScript and version control',
          'Hashes, ciphers, signatures and their common misuse',
          'Certificates and the TLS 1.3 handshake',
        ],
        tools: ['Python', 'Git', 'OpenSSL'],
        project: 'A tool that checks a list of lab servers for weak TLS and expiring certificates.',
        trackModule: {
          title: 'Automating look-ups',
          text: 'Write a script that extracts indicators from a report and adds context to them.',
        },
      },
    ],
  },
  {
    title: 'Attack',
    modules: [
      {
        label: 'Pentesting',
        title: 'Infrastructure testing',
        lessons: [
          'Authorisation, scope and open-source reconnaissance',
          'Service enumeration and exploitation',
          'Escalating privileges and cracking hashes',
          'Attacking a Windows domain',
        ],
        tools: ['Nmap', 'Hashcat', 'BloodHound'],
        project: 'A test of the network that a classmate built in month two.',
        trackModule: {
          title: 'Which flaw first',
          text: 'Rank a scan’s findings with EPSS and CISA’s Known Exploited Vulnerabilities catalogue.',
        },
      },
      {
        label: 'Web and mobile',
        title: 'Application security',
        lessons: [
          'Web testing against the OWASP ASVS',
          'REST and GraphQL APIs',
          'Android apps and the OWASP MASVS',
          'Finding the same flaws by reading code',
        ],
        tools: ['Burp Suite', 'Frida', 'Semgrep'],
        project: 'Findings in a practice banking app, with a patch for the worst three.',
        trackModule: {
          title: 'Phishing kits and fake apps',
          text: 'Dissect a copied login page, and prepare the evidence for its takedown.',
        },
      },
      {
        label: 'Red team',
        title: 'Red team operations',
        lessons: [
          'Objectives, deconfliction and an emulation plan',
          'Initial access, and command and control',
          'Persistence and lateral movement under watch',
          'Replaying the operation with the defenders',
        ],
        tools: ['Sliver', 'Caldera', 'ATT&CK Navigator'],
        project: 'An attack narrative that sets each of your actions beside what was detected.',
        trackModule: {
          title: 'Emulating one group',
          text: 'Turn public reporting on a single adversary into a sequence of safe tests.',
        },
      },
    ],
  },
  {
    title: 'Investigate',
    modules: [
      {
        label: 'SOC',
        title: 'Security operations',
        lessons: [
          'Log pipelines, parsing and retention',
          'Endpoint and network detections',
          'Triage, case notes and handover',
          'Playbooks for phishing, ransomware and stolen accounts',
        ],
        tools: ['Elastic', 'Sigma', 'osquery'],
        project: 'The case file of a simulated week on call, including the alerts you closed as harmless.',
        trackModule: {
          title: 'Measuring coverage',
          text: 'Fire known techniques at your rules, and chart the ones that pass unseen.',
        },
      },
      {
        label: 'Forensics',
        title: 'Digital forensics',
        lessons: [
          'Seizure, imaging and custody after ISO/IEC 27037',
          'NTFS, registry and browser artefacts',
          'Memory analysis and combined timelines',
          'Electronic records under section 63 of the Bharatiya Sakshya Adhiniyam, 2023',
        ],
        tools: ['Autopsy', 'Volatility', 'Plaso'],
        project: 'An examiner’s report on a data theft, which you defend under questioning.',
        trackModule: {
          title: 'Covered tracks',
          text: 'Recognise cleared logs and forged timestamps, and recover what they hid.',
        },
      },
      {
        label: 'Malware',
        title: 'Malware analysis',
        lessons: [
          'An isolated lab, and static triage of a Windows executable',
          'Watching a sample run',
          'Enough x86 assembly to follow a decompiler',
          'Malicious documents, scripts and simple packers',
        ],
        tools: ['Ghidra', 'x64dbg', 'YARA'],
        project: 'An analysis of one sample, with a YARA rule that also matches its variants.',
        trackModule: {
          title: 'Families and campaigns',
          text: 'Group samples by shared code and servers, and learn where attribution must stop.',
        },
      },
    ],
  },
  {
    title: 'Advise',
    modules: [
      {
        label: 'Cloud',
        title: 'Cloud and the delivery pipeline',
        lessons: [
          'Identity and network design in AWS and Azure',
          'Securing Kubernetes workloads',
          'Checking infrastructure as code',
          'Secrets, dependencies and signed builds',
        ],
        tools: ['Terraform', 'Checkov', 'Trivy'],
        project: 'A pipeline that refuses a leaked key, a vulnerable image and a public bucket.',
        trackModule: {
          title: 'Supply-chain attacks',
          text: 'Use a software bill of materials to find where a poisoned package runs.',
        },
      },
      {
        label: 'Risk and law',
        title: 'Governance, risk and compliance',
        lessons: [
          'Risk assessment and the NIST Cybersecurity Framework 2.0',
          'ISO/IEC 27001:2022 and its 93 Annex A controls',
          'CERT-In’s directions, and the Digital Personal Data Protection Act, 2023, whose duties begin in May 2027',
          'PCI DSS scoping, audit evidence and interviews',
        ],
        tools: ['Risk register', 'Audit checklist'],
        project: 'A risk treatment plan and a Statement of Applicability for a fictional clinic.',
        trackModule: {
          title: 'Running an intelligence desk',
          text: 'Agree requirements with management, and share results with MISP, STIX and TLP.',
        },
      },
      {
        label: 'Capstone',
        title: 'The capstone audit',
        lessons: [
          'Agree a scope with your mock client',
          'Test its network, application and cloud account',
          'Investigate the incident that you uncover',
          'Write, revise and present',
        ],
        tools: ['Your own choice'],
        project: 'A full audit: technical findings, an incident timeline and a ninety-day plan.',
        trackModule: {
          title: 'The board briefing',
          text: 'Tell directors in ten minutes which threats matter to them, and on what evidence.',
        },
      },
    ],
  },
];
