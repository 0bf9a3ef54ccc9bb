import type { StartingService } from '../service/fields.server';

export const pci: StartingService = {
  slug: 'pci',
  path: '/pci',
  data: {
    title: 'PCI DSS Assessment',
    description:
      'Scoping, gap assessment and evidence for PCI DSS 4.0.1, for merchants and service providers preparing a self-assessment or a QSA audit.',
    icon: 'CreditCard',
    categories: ['compliance-management'],
    lede: 'Shrink the part of your business that touches card data, then show that what remains is protected.',
    overview: {
      title: 'Scope decides the cost of everything else',
      paragraphs: [
        'PCI DSS applies to anyone who stores, processes or transmits cardholder data, and to systems that can affect its security. It reaches you through contracts with acquiring banks and card networks. Version 4.0.1 has twelve principal requirements, and the ones that were future-dated have been mandatory since 31 March 2025.',
        'In India, the Reserve Bank’s card-on-file rules already bar merchants and payment aggregators from keeping card numbers for later use. Tokenisation does not end your obligations, though: numbers still pass through checkout pages and turn up in debug logs, call recordings and dispute emails. We find those flows first, and remove as many as we can.',
      ],
    },
    benefits: [
      {
        title: 'Fewer systems to assess',
        text: 'Hosted payment pages and tested segmentation can take whole networks out of scope.',
      },
      {
        title: 'The right questionnaire',
        text: 'SAQ A, A-EP and D differ greatly in effort, and the way you integrate decides which you may use.',
      },
      {
        title: 'No missed quarter',
        text: 'Recurring scans and reviews are scheduled early, since they cannot be backdated.',
      },
    ],
    scope: {
      title: 'What we assess',
      firstColumn: 'Requirements',
      secondColumn: 'What we verify',
      rows: [
        {
          title: '1 and 2: networks and systems',
          text: 'Traffic into and out of the cardholder data environment is restricted, and vendor defaults have been changed.',
        },
        {
          title: '3 and 4: account data',
          text: 'Any stored card number is unreadable, security codes are not kept after authorisation, and transmission is strongly encrypted.',
        },
        {
          title: '5 and 6: malware and software',
          text: 'Critical patches arrive on time, code is reviewed, and payment page scripts are inventoried and authorised.',
        },
        {
          title: '7, 8 and 9: access',
          text: 'Rights follow need, multi-factor authentication guards the environment, and card terminals are inspected for tampering.',
        },
        {
          title: '10 and 11: monitoring and testing',
          text: 'Logs are reviewed and kept for twelve months, scans run every three months, and penetration tests cover segmentation.',
        },
        {
          title: '12: policy and suppliers',
          text: 'Scope is reconfirmed, risk analyses are documented, and each provider’s share of the requirements is written down.',
        },
      ],
    },
    method: {
      title: 'Follow the card number',
      unit: 'month',
      phases: [
        {
          title: 'Trace the flows',
          from: 1,
          to: 1,
          text: 'We walk through every payment channel, including refunds and chargebacks, and search for card numbers where none should be.',
        },
        {
          title: 'Reduce the scope',
          from: 1,
          to: 2,
          text: 'Options to outsource, truncate or segment are weighed, and you confirm the validation route with your acquirer.',
        },
        {
          title: 'Assess the gaps',
          from: 2,
          to: 3,
          text: 'Applicable requirements are checked by the standard’s own testing procedures: examine, observe and interview.',
        },
        {
          title: 'Remediate',
          from: 3,
          to: 5,
          text: 'Your teams make the changes while we review designs and test each control as it is finished.',
        },
        {
          title: 'Prepare to validate',
          from: 6,
          to: 6,
          text: 'Evidence is filed by requirement number, ready for your self-assessment or for the assessor’s visit.',
        },
      ],
    },
    youReceive: [
      'Card data flow diagrams and an inventory of in-scope components',
      'A status for every applicable requirement, with the work needed to meet it',
      'A responsibility matrix for gateways, hosts and other providers',
      'A draft self-assessment questionnaire, or an evidence file for your QSA',
    ],
    youProvide: [
      'Annual transaction counts and your acquirer’s validation request',
      'Network diagrams and a demonstration of each way to pay',
      'Your providers’ Attestations of Compliance',
      'Earlier scan results and assessments, with card data removed',
    ],
    standards: [
      {
        title: 'PCI DSS 4.0.1',
        text: 'The requirements and testing procedures of the PCI Security Standards Council.',
      },
      {
        title: 'Self-Assessment Questionnaires',
        text: 'The Council’s eligibility criteria for each way of taking payments.',
      },
      {
        title: 'RBI card-on-file tokenisation rules',
        text: 'Limits, in force since October 2022, on who may store actual card data.',
      },
    ],
    limit: {
      title: 'Who signs what',
      text: 'Where an independent Report on Compliance is required, a Qualified Security Assessor listed by the Council writes it. Required external scans come from an Approved Scanning Vendor, and your own officer signs a self-assessment. Tell us at the start which of these your bank asks for.',
    },
    related: ['service.data-localization', 'service.application-security', 'service.iso-27001'],
    pitch: {
      title: 'Find out how much of it applies to you',
      text: 'Describe how customers pay you, which gateway you use and what your bank has asked for.',
    },
  },
};
