import type { StartingCourse } from '../fields.server';

export const ethicalHacking: StartingCourse = {
  title: 'Ethical Hacking Diploma',
  description:
    'A three-month diploma for beginners: Linux, networks, Kali Linux and web attacks, ending in a penetration test and a written report of your own.',
  lede: 'Start at an empty terminal. Twelve weeks later, test a small network from the first scan to the final report, and explain every step you took.',
  level: 'Beginner',
  listedAs: 'diploma',
  duration: '3 months',
  icon: 'Terminal',
  summary:
    'Find out whether this work is for you. Learn Linux and networks, then break into your first machines with Kali Linux.',
  compared: [
    { title: 'Start with', text: 'No prior study' },
    { title: 'Attack', text: 'Single machines and websites' },
    { title: 'Defence', text: 'The fix for each finding' },
    { title: 'Finish with', text: 'A test report' },
  ],
  audience: [
    {
      title: 'Students',
      text: 'Of any stream, who want to try security work before they give a year to it.',
    },
    { title: 'Support staff', text: 'Who already fix computers and want to know how they are broken into.' },
    {
      title: 'The self-taught',
      text: 'Who have followed videos and now need an order, a lab and someone to check their work.',
    },
  ],
  prerequisites:
    'Everyday computer skills and no programming. To practise at home, a laptop with 8 GB of memory runs the two virtual machines.',
  outcomes: [
    'Work in the Linux shell, and automate a small job in Bash',
    'Read a packet capture and say who spoke to whom, and about what',
    'Map a network, and tell a real weakness from a scanner’s false alarm',
    'Find and prove SQL injection, cross-site scripting and broken access control',
    'Stay inside a written scope, and know what the law says outside it',
    'Write a finding with its evidence, its impact and its fix',
  ],
  curriculum: {
    lede: 'You cannot break what you do not understand, so the first month has no exploits in it. The second has little else. The third puts them to work.',
  },
  stages: [
    {
      title: 'Understand',
      modules: [
        {
          label: 'Linux and networks',
          title: 'Linux, networks and the law',
          lessons: [
            'Build your lab. Permission, scope, and sections 43 and 66 of the Information Technology Act, 2000',
            'The shell: files, users, permissions, processes and pipes',
            'TCP/IP: addresses, subnets, ports and the three-way handshake',
            'DNS, HTTP and TLS, watched packet by packet',
          ],
          tools: ['VirtualBox', 'Bash', 'Wireshark'],
          project: 'An annotated capture of one login, from the DNS query to the session cookie.',
          trackModule: {
            title: 'Who attacks, and why',
            text: 'Fraud rings, ransomware crews and insiders. Take a phishing mail apart by its headers, links and attachment.',
          },
        },
      ],
    },
    {
      title: 'Break in',
      modules: [
        {
          label: 'Scan and exploit',
          title: 'Finding and exploiting weaknesses',
          lessons: [
            'Reconnaissance from public sources: domains, certificates and people',
            'Port scanning, and enumerating SMB, FTP, SSH and SNMP',
            'Vulnerability scanning: reading a CVE record and confirming it by hand',
            'Exploits, shells, password cracking and a first privilege escalation',
          ],
          tools: ['Nmap', 'Metasploit', 'John the Ripper'],
          project: 'Notes on three lab machines, exact enough for a classmate to repeat each break-in.',
          trackModule: {
            title: 'The traces you left',
            text: 'Go back to each machine you broke into, find your own steps in its logs, and name them with MITRE ATT&CK.',
          },
        },
      ],
    },
    {
      title: 'Report',
      modules: [
        {
          label: 'Web and reporting',
          title: 'Web attacks and your first report',
          lessons: [
            'Requests, cookies and sessions through an intercepting proxy',
            'The OWASP Top 10 in practice: injection, access control and login flaws',
            'Wi-Fi security and social engineering, against lab targets only',
            'A timed test of an unseen network, then writing it up',
          ],
          tools: ['Burp Suite', 'sqlmap', 'Aircrack-ng'],
          project: 'A penetration test report, with a one-page summary that a shop owner could act on.',
          trackModule: {
            title: 'From indicator to advisory',
            text: 'Check suspect addresses, domains and file hashes, decide how far to trust each source, and write a warning for staff.',
          },
        },
      ],
    },
  ],
  track: {
    title: 'The Threat Expert track',
    lede: 'One more module each month turns the desk around: you look at the same attacks as the person who has to notice them.',
  },
  workbench: {
    prompt: 'student@kali: ~/lab',
    title: 'The Kali Linux program',
    lede: 'Kali is a Debian-based system that comes with hundreds of security tools. You learn about a dozen of them properly, and what each one sends over the wire.',
    skills: [
      'Install it in a virtual machine, on a network that cannot reach anyone else’s',
      'Update it, take snapshots, and recover when you break it',
      'Read a manual page before you copy a command',
      'Keep the output of every scan as evidence',
    ],
    session: [
      { note: 'Which lab machines are up?', command: 'nmap -sn 192.168.56.0/24' },
      { note: 'What does this one run? Save the answer.', command: 'nmap -sV -oA notes/web01 192.168.56.20' },
      { note: 'Does it share files without a password?', command: 'smbclient -N -L //192.168.56.20' },
      { note: 'What does its web server give away?', command: 'curl -I http://192.168.56.20' },
    ],
  },
  perks: [
    {
      title: 'Labs after class',
      text: 'The practice machines stay open to you outside lessons, so a missed evening is not a missed topic.',
    },
    {
      title: 'The tools playground',
      text: 'Try a tool on a safe target before it comes up in class.',
      product: 'Tools Playground',
    },
    {
      title: 'People to ask',
      text: 'Post a stuck command on our social feed, where other learners have usually met it first.',
      product: 'Security Feed',
    },
    { title: 'Events', text: 'Hear early about workshops, and bring what you have built.' },
  ],
  syllabus: {
    name: '3-Month Course Syllabus',
    summary: 'All twelve weeks, with the tools and the three projects.',
    success: 'Message sent and syllabus downloading!',
    failure: 'Failed to send the message. Please try again.',
  },
  trackSyllabus: {
    name: 'Threat Expert Syllabus',
    summary: 'The same course, with three modules on spotting attacks.',
    success: 'Message sent and ThreatExpert syllabus downloading!',
    failure: 'Failed to send the message. Please try again.',
  },
};
