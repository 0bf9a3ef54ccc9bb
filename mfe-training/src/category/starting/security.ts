import type { StartingCategory } from '../fields.server';

export const security: StartingCategory = {
  title: 'Security Training',
  description:
    'Corporate security training by role: awareness for all staff, secure coding for developers, detection for IT teams and ISO 27001 for risk owners.',
  lede: 'An accountant, a developer and a network engineer each let attackers in by a different door. Teach each of them to watch their own.',
  icon: 'ShieldCheck',
  summary: 'For staff, developers, IT and risk owners',
  approach: {
    title: 'By role, and from real failures',
    lede: 'We also test and investigate systems, so the lessons are about what goes wrong in practice: the changed bank details, the missing access check, the alert that nobody owned. Attacks are shown on lab targets, and never on your systems without written permission.',
  },
  audience: 'Everyone, in four groups that need four different courses.',
  prerequisites: 'Nothing for awareness. The others assume that people know their own job.',
  provide: 'Your security policy, and the way staff are meant to report a suspicion.',
  programs: [
    {
      title: 'Awareness for All Staff',
      text: 'A short session that changes a few habits.',
      topics: [
        'Phishing, invoice fraud and cloned voices',
        'Password managers and sign-in prompts',
        'Handling customer data, and owning up early',
      ],
      lab: 'Sort a morning’s inbox, then make the call that verifies a payment.',
    },
    {
      title: 'Secure Coding',
      text: 'Exploit a flaw, then mend it, in your own language.',
      topics: [
        'The OWASP Top 10, with ASVS as the checklist',
        'Threat modelling a new feature',
        'Secrets and dependencies in the pipeline',
      ],
      lab: 'Review a pull request that hides five vulnerabilities.',
    },
    {
      title: 'Detection and Response',
      text: 'For IT teams who are also the security team.',
      topics: [
        'Which logs to keep, and what to alert on',
        'Isolating a machine without wiping evidence',
        'CERT-In’s six-hour reporting rule',
      ],
      lab: 'Run the first two hours of a ransomware incident.',
    },
    {
      title: 'Risk and ISO 27001',
      text: 'Run a management system that people use.',
      topics: [
        'Scope, risk assessment and treatment',
        'Choosing controls from ISO/IEC 27001:2022',
        'Internal audits and corrective action',
      ],
      lab: 'Audit one process, and write a fair nonconformity.',
    },
  ],
  startingPoints: [
    {
      title: 'Someone nearly paid a fake invoice',
      text: 'Awareness, starting with finance and the directors’ assistants.',
    },
    { title: 'Each test finds the same bugs', text: 'Secure Coding, built on your last report.' },
    {
      title: 'A customer wants a certificate',
      text: 'Risk and ISO 27001, for those who will own the controls.',
    },
  ],
  ask: 'Give us the roles and the head count, and any audit or incident behind the request. Leave out confidential details.',
  related: ['service.cyber-drill', 'course.advanced-security'],
};
