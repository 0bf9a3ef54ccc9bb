import type { StartingService } from '../service/fields.server';

export const applicationSecurity: StartingService = {
  slug: 'application-security',
  path: '/application-security',
  data: {
    title: 'Application Security',
    description:
      'VAPT: penetration testing of web applications, APIs and mobile apps against OWASP standards, with proof of each flaw and a retest of your fixes.',
    icon: 'AppWindow',
    categories: ['assessment-services'],
    lede: 'We sign in as each kind of user you have, then try to read, change and buy what that user should not.',
    overview: {
      title: 'The flaws that cost most are in your own logic',
      paragraphs: [
        'A scanner can spot an outdated library. It cannot know that one customer should never see another’s invoice, that a coupon should work once, or that an order must not ship until the payment gateway has confirmed it. Finding those faults takes a tester who has learnt what the application is for.',
        'We normally work grey-box: with test accounts and API documentation, and with source code where you can share it. The days you pay for then go into the features that hold money and personal data, instead of into guessing at addresses.',
      ],
    },
    benefits: [
      {
        title: 'Findings that developers can replay',
        text: 'Each carries the exact request, the response and the role that sent it.',
      },
      {
        title: 'An answer for your customers',
        text: 'A dated summary of scope and outcome can be shared without exposing the technical detail.',
      },
      {
        title: 'Fewer repeats',
        text: 'We trace a flaw to its pattern, so that one change in shared code closes every instance.',
      },
    ],
    scope: {
      title: 'What we test',
      firstColumn: 'Area',
      secondColumn: 'What we try',
      rows: [
        {
          title: 'Access control',
          text: 'Swapping identifiers between users and tenants, calling administrative functions from an ordinary account, and setting fields that the screen does not offer.',
        },
        {
          title: 'Login and sessions',
          text: 'OTP guessing and reuse, password reset, OAuth redirects, token validation, and whether signing out ends the session on the server.',
        },
        {
          title: 'Input handling',
          text: 'SQL, command and template injection, cross-site scripting, server-side request forgery and hostile file uploads.',
        },
        {
          title: 'Payments and workflow',
          text: 'Altered amounts, forged gateway callbacks, skipped KYC steps, and simultaneous requests that spend one balance twice.',
        },
        {
          title: 'Android and iOS apps',
          text: 'Secrets in the package, data left on the device, certificate validation, deep links and exported components.',
        },
      ],
    },
    method: {
      title: 'From first login to verified fix',
      unit: 'week',
      phases: [
        {
          title: 'Agree the scope',
          from: 1,
          to: 1,
          text: 'We list the hosts, roles and builds, choose an ASVS level, and record what must not be touched.',
        },
        {
          title: 'Map the application',
          from: 1,
          to: 2,
          text: 'Every endpoint is catalogued against the roles allowed to call it. Automated scans clear the routine checks.',
        },
        {
          title: 'Test by hand',
          from: 2,
          to: 3,
          text: 'We exploit each weakness only as far as is needed to prove it. A critical one is reported at once, ahead of the report.',
        },
        {
          title: 'Report and explain',
          from: 4,
          to: 4,
          text: 'The tester takes your developers through the findings and agrees a fix that suits your framework.',
        },
        {
          title: 'Retest',
          from: 6,
          to: 6,
          text: 'Once you have deployed, we repeat each attack and its obvious variants, and mark it closed or still open.',
        },
      ],
    },
    youReceive: [
      'A report with reproduction steps, a CVSS vector, the business impact and a remedy for every finding',
      'A coverage sheet showing which ASVS requirements passed, failed or were not tested',
      'A short summary for management and for customers who ask',
      'A retest record with the final status of each issue',
    ],
    youProvide: [
      'Written authorisation from the owner of the application',
      'A staging site that matches production, holding test data',
      'Two accounts for each role, in separate tenants if you have them',
      'An OpenAPI file or request collection, and installable mobile builds',
    ],
    standards: [
      {
        title: 'OWASP ASVS 5.0',
        text: 'The verifiable requirements, in three levels, that set the depth of the test.',
      },
      {
        title: 'OWASP Top 10:2025',
        text: 'The risk categories under which findings are grouped for management.',
      },
      {
        title: 'OWASP API Security Top 10',
        text: 'Object-level and function-level authorisation, and abuse of business flows.',
      },
      { title: 'OWASP MASVS', text: 'Storage, cryptography, network and platform controls in mobile apps.' },
    ],
    limit: {
      title: 'A test describes one build',
      text: 'It shows what we found in the agreed time and cannot prove that nothing else exists. Where a regulator or a government host requires an audit by a CERT-In empanelled organisation, that report must come from a firm on CERT-In’s list, so tell us at the start if that applies to you.',
    },
    related: ['service.cloud-security', 'service.container-security', 'service.pci'],
    pitch: {
      title: 'Test it before the release date',
      text: 'Tell us what the application does, how many roles it has and roughly how many screens or endpoints. That is enough for us to propose a scope.',
    },
  },
};
