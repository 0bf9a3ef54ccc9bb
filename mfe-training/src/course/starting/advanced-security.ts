import type { StartingCourse } from '../fields.server';

export const advancedSecurity: StartingCourse = {
  title: 'Advanced Security Diploma',
  description:
    'Six months of attack and defence for graduates and IT staff: networks, Active Directory, web applications and APIs, cloud, a SIEM and incident response.',
  lede: 'Spend four months getting into a company’s network, directory, applications and cloud. Spend two more as its defender, catching what you did.',
  level: 'Intermediate',
  listedAs: 'diploma',
  duration: '6 months',
  icon: 'ShieldCheck',
  summary:
    'Build on what you know of IT. Attack one company from four sides, then sit in its SOC and respond.',
  compared: [
    { title: 'Start with', text: 'Linux and TCP/IP' },
    { title: 'Attack', text: 'Domains, APIs and cloud' },
    { title: 'Defence', text: 'Detection and response' },
    { title: 'Finish with', text: 'A team exercise' },
  ],
  audience: [
    {
      title: 'Graduates',
      text: 'In computing or electronics, who know the theory and have never held a shell on a server.',
    },
    {
      title: 'Administrators',
      text: 'Of systems or networks, who have been handed security on top of their own work.',
    },
    { title: 'Developers and testers', text: 'Who want to find the flaw before the client’s auditor does.' },
  ],
  prerequisites:
    'The Linux shell and basic TCP/IP, from work or from our three-month diploma. A laptop with 16 GB of memory holds the Windows lab.',
  outcomes: [
    'Plan and run an internal penetration test along the lines of NIST SP 800-115',
    'Trace a path from one domain user to domain administrator, and close it',
    'Test a web application and its API against the OWASP testing guide',
    'Review a cloud account’s identities, storage and logging',
    'Write a detection rule, and tune out its false alarms',
    'Take an incident from the first alert to the closing report',
  ],
  curriculum: {
    lede: 'The same fictional company is your target throughout. What you do to it in months one to four is what you must find in its logs in months five and six.',
  },
  stages: [
    {
      title: 'Infrastructure',
      modules: [
        {
          label: 'Networks',
          title: 'Network penetration testing',
          lessons: [
            'Scoping, rules of engagement and a repeatable method',
            'Enumeration at scale, with Python to sort the results',
            'Privilege escalation on Linux and Windows',
            'Pivoting through tunnels, and testing segmentation',
          ],
          tools: ['Nmap', 'Metasploit', 'Python'],
          project: 'A diagram and report of your route from the guest network to the database.',
          trackModule: {
            title: 'Modelling the threat',
            text: 'Decide who would want this company’s data, and rank their likely ways in.',
          },
        },
        {
          label: 'Active Directory',
          title: 'Windows and Active Directory',
          lessons: [
            'Domains, Group Policy, and how Kerberos and NTLM authenticate',
            'Password spraying, Kerberoasting and relay attacks',
            'Attack paths through groups, permissions and delegation',
            'Hardening: tiered administration, LAPS and SMB signing',
          ],
          tools: ['BloodHound', 'Impacket', 'PowerShell'],
          project: 'One path to domain administrator, and the smallest change that breaks it.',
          trackModule: {
            title: 'How ransomware spreads',
            text: 'Follow a published intrusion hour by hour, and mark each point where it could have been stopped.',
          },
        },
      ],
    },
    {
      title: 'Applications',
      modules: [
        {
          label: 'Web and APIs',
          title: 'Web applications and APIs',
          lessons: [
            'Mapping an application with the OWASP Web Security Testing Guide',
            'Sessions, OAuth 2.0 and JSON Web Tokens',
            'Injection, request forgery and unsafe file uploads',
            'Object-level authorisation and business logic in APIs',
          ],
          tools: ['Burp Suite', 'ZAP', 'ffuf'],
          project: 'An assessment of an online shop, each finding scored with CVSS v4.0.',
          trackModule: {
            title: 'Hunting web shells',
            text: 'Search a month of access logs for the one upload that mattered, and for all that followed it.',
          },
        },
        {
          label: 'Cloud',
          title: 'Cloud and containers',
          lessons: [
            'Shared responsibility, and identity policies in AWS',
            'Exposed storage, leaked keys and over-broad roles',
            'Docker images, secrets and Kubernetes access control',
            'Auditing an account against its CIS Benchmark',
          ],
          tools: ['AWS CLI', 'Prowler', 'Trivy'],
          project: 'A review of a misconfigured account, with corrected policies that still let it work.',
          trackModule: {
            title: 'A stolen cloud key',
            text: 'Rebuild from CloudTrail what the thief listed, copied and left behind.',
          },
        },
      ],
    },
    {
      title: 'Defence',
      modules: [
        {
          label: 'Detection',
          title: 'Monitoring and detection',
          lessons: [
            'Collecting Windows, Linux, firewall and cloud logs',
            'Searching and correlating in a SIEM',
            'Writing Sigma rules for the techniques you used',
            'A shift on the alert queue: triage, notes and escalation',
          ],
          tools: ['Wazuh', 'Sysmon', 'Suricata'],
          project: 'Five tested rules, each with an instruction for the analyst who receives it.',
          trackModule: {
            title: 'Hunting without an alert',
            text: 'State a hypothesis, query for it, and turn what you learn into a lasting detection.',
          },
        },
        {
          label: 'Response',
          title: 'Incident response and capstone',
          lessons: [
            'Response plans after NIST SP 800-61, and reporting to CERT-In',
            'Capturing memory and disks, and building a timeline',
            'Containing, removing and recovering without losing evidence',
            'Capstone: one team attacks, one defends, then they swap',
          ],
          tools: ['Volatility', 'Autopsy', 'Velociraptor'],
          project: 'An incident report, presented to a panel that plays the company’s management.',
          trackModule: {
            title: 'Profiling the intruder',
            text: 'Arrange the capstone’s evidence with the Diamond Model, and state how sure you are of each claim.',
          },
        },
      ],
    },
  ],
  track: {
    title: 'The Threat Expert track',
    lede: 'For those who lean towards the SOC. Six further modules teach you to reason about an adversary from the evidence, beginning in the first month.',
  },
  workbench: {
    prompt: 'student@kali: ~/lab',
    title: 'Kali Linux on an internal test',
    lede: 'Inside a company network a careless command locks out two hundred users. You learn to check first, go slowly and record everything.',
    skills: [
      'Read the lockout policy before you try a single password',
      'Route your tools through a tunnel to a second network',
      'Keep a timestamped log that the client can match with their own',
    ],
    session: [
      { note: 'Record the session', command: 'script -a evidence/day-2.log' },
      {
        note: 'How many wrong passwords are allowed?',
        command: 'nxc smb dc01.corp.test -u trainee -p "$PASS" --pass-pol',
      },
      { note: 'Reach the server network', command: 'ssh -N -D 1080 trainee@jump.corp.test' },
    ],
  },
  perks: [
    {
      title: 'A company to practise on',
      text: 'The lab’s domain, shop and SIEM are there between classes, for the attack you did not finish.',
    },
    {
      title: 'Interview practice',
      text: 'Work through testing and SOC questions on our interview-preparation platform as each topic ends.',
      product: 'Interview Prep',
    },
    {
      title: 'Six pieces of work',
      text: 'The monthly projects concern a fictional company, so you may show them to anyone.',
    },
    {
      title: 'A way to an internship',
      text: 'Apply for the SOC or penetration testing internship. Selection is by assessment and interview.',
    },
  ],
  syllabus: {
    name: 'Advanced Security Syllabus',
    summary: 'Twenty-four weeks of attack and defence, and the capstone.',
    success: 'Thank you! Your syllabus is now downloading.',
    failure: 'Failed to send your request. Please try again.',
  },
  trackSyllabus: {
    name: 'Threat Expert Syllabus',
    summary: 'Adds six modules of threat modelling and hunting.',
    success: 'Thank you! The Threat Expert syllabus is now downloading.',
    failure: 'Failed to send your request. Please try again.',
  },
};
