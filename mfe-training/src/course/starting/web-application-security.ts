import type { StartingCourse } from '../fields.server';

export const webApplicationSecurity: StartingCourse = {
  title: 'Web Application Security',
  description:
    'Test logins, sessions, access control and APIs by hand with Burp Suite, and then fix the faulty code. Follows the OWASP Web Security Testing Guide.',
  lede: 'A scanner cannot tell that one customer is reading another’s invoice. Learn to find such flaws by hand, and to close them in the code.',
  level: 'Intermediate',
  icon: 'Globe',
  audience: [
    {
      title: 'Web developers',
      text: 'Who receive a test report every year, and would like it to be shorter.',
    },
    { title: 'QA engineers', text: 'Who already think of the input that nobody expected.' },
  ],
  prerequisites: 'You can read JavaScript and SQL, and have built or tested at least one web form.',
  outcomes: [
    'Map an application’s roles, pages and API calls',
    'Prove a flaw with one request that anyone can repeat',
    'Mend its cause, and write the test that keeps it mended',
    'Choose the OWASP ASVS requirements that suit a project',
  ],
  curriculum: {
    title: 'Module by module',
    module: 'Module',
    lesson: 'Lesson',
    lede: 'You have the source of the practice application, so each flaw is met twice: in the proxy, then in the editor.',
  },
  stages: [
    {
      title: 'Find it, then fix it',
      modules: [
        {
          label: 'Logins',
          title: 'Identity and sessions',
          lessons: [
            'HTTP, cookies and the same-origin policy',
            'Password resets, one-time codes and rate limits',
            'Session fixation, and tokens that are not checked',
          ],
          tools: ['Burp Suite'],
          project: 'An account takeover through the reset form, and its patch.',
        },
        {
          label: 'Access',
          title: 'Who may do what',
          lessons: [
            'A matrix of roles and objects to test against',
            'Changed identifiers and mass assignment in APIs',
            'Skipped steps and races in a checkout',
          ],
          tools: ['Burp Suite', 'ffuf'],
          project: 'Automated tests that fail when one user can reach another’s order.',
        },
        {
          label: 'Input',
          title: 'Data that becomes code',
          lessons: [
            'SQL and command injection, and parameterised calls',
            'Cross-site scripting, encoding and Content Security Policy',
            'Uploads, path traversal and server-side request forgery',
          ],
          tools: ['sqlmap', 'Semgrep'],
          project: 'Three fixes that survive a classmate’s attempts to get round them.',
        },
        {
          label: 'Assessment',
          title: 'An unseen application',
          lessons: [
            'Planning coverage from the testing guide',
            'Rating a finding with CVSS v4.0',
            'Explaining it to its developer, and retesting',
          ],
          tools: ['ZAP', 'OWASP WSTG'],
          project: 'A report that also says what you did not test.',
        },
      ],
    },
  ],
};
