import type { StartingService } from '../service/fields.server';

export const dataLocalization: StartingService = {
  slug: 'data-localization',
  path: '/data-localization',
  data: {
    title: 'Data Localization Audit',
    description:
      'Trace where payment data is stored against the RBI circular of 6 April 2018, and prepare the evidence for your System Audit Report.',
    icon: 'MapPinned',
    categories: ['compliance-management'],
    lede: 'Show that payment data is stored only in India, down to the logs, the backups and the support desk.',
    overview: {
      title: 'An Indian cloud region is only the beginning',
      paragraphs: [
        'The Reserve Bank of India’s circular on Storage of Payment System Data requires system providers to keep the entire data of their payment systems in India alone. Its later FAQs allow processing abroad, provided that the data is deleted there and brought back within one business day or 24 hours of processing, whichever is earlier. For a cross-border transaction, a copy of the domestic component may also be held abroad.',
        'The main database is rarely the problem. Copies leave through an error tracker, a fraud-scoring service, a parent company’s data warehouse or a backup replicated for safety. We audit against the criteria of the System Audit Report, or SAR, by following transactions to every place where they come to rest.',
      ],
    },
    benefits: [
      {
        title: 'Time to move what must move',
        text: 'An offshore copy found now is an engineering task instead of an audit observation.',
      },
      {
        title: 'A board that knows what it approves',
        text: 'Directors see the evidence behind each statement made in their name.',
      },
      {
        title: 'Answers for partner banks',
        text: 'Vendors to regulated firms can show their own part of the chain on request.',
      },
    ],
    scope: {
      title: 'What we trace',
      firstColumn: 'Audit area',
      secondColumn: 'What we establish',
      rows: [
        {
          title: 'Payment data elements',
          text: 'Which fields hold customer details, account details, payment credentials and transaction records, and which systems receive them.',
        },
        {
          title: 'Transaction flow',
          text: 'The route of domestic and cross-border payments through each application, queue and third party.',
        },
        {
          title: 'Processing abroad',
          text: 'What leaves India, why, and whether deletion happens within the time limit even when a job fails.',
        },
        {
          title: 'After the payment',
          text: 'Where settlement, reconciliation, disputes, analytics and customer support keep their copies.',
        },
        {
          title: 'Storage and backup',
          text: 'The physical location of databases, replicas, snapshots, log archives and the disaster recovery site.',
        },
        {
          title: 'Access and security',
          text: 'Who can read the data from overseas, whether they can export it, and how that access is approved and logged.',
        },
      ],
    },
    method: {
      title: 'Follow a transaction to its last copy',
      unit: 'week',
      phases: [
        {
          title: 'Classify the data',
          from: 1,
          to: 1,
          text: 'Schemas and message formats are marked, field by field, against the categories in the Reserve Bank’s FAQs.',
        },
        {
          title: 'Map the flows',
          from: 2,
          to: 3,
          text: 'Engineers draw the intended routes. We compare them with outbound traffic, cloud bills and the list of vendors.',
        },
        {
          title: 'Test with markers',
          from: 3,
          to: 4,
          text: 'We follow identifiable test payments, and search overseas systems for them once the deletion deadline has passed.',
        },
        {
          title: 'Close the gaps',
          from: 5,
          to: 7,
          text: 'You relocate, strip or stop each stray flow and purge its history. We repeat the trace to confirm.',
        },
        {
          title: 'Assemble the file',
          from: 8,
          to: 8,
          text: 'Evidence is arranged under the audit headings, and your team rehearses the walk-through.',
        },
      ],
    },
    youReceive: [
      'A register of payment data elements, with every store and its country',
      'Flow diagrams that mark each crossing of the border',
      'Test results for offshore deletion, and a plan for each exception',
      'An evidence file for the SAR auditor and a covering note for the board',
    ],
    youProvide: [
      'Your RBI authorisation, or the partner contract that passes the duty to you',
      'Architecture diagrams and database schemas',
      'Supervised access to cloud consoles and backup settings',
      'Vendor agreements, and any previous SAR with its observations',
    ],
    standards: [
      {
        title: 'RBI circular of 6 April 2018',
        text: 'Storage of Payment System Data, DPSS.CO.OD No. 2785/06.08.005/2017-18.',
      },
      {
        title: 'RBI FAQs on the circular, 2019',
        text: 'Which data is covered, and the conditions for processing it outside India.',
      },
      {
        title: 'Digital Personal Data Protection Act, 2023',
        text: 'Its more permissive rules on transfers apply from May 2027, and leave stricter sector rules, such as this one, in place.',
      },
    ],
    limit: {
      title: 'The SAR itself needs an empanelled auditor',
      text: 'The report filed with the Reserve Bank must be made by an auditor empanelled by CERT-In and approved by your board. Tell us at the start whether you need that report or the preparation for it.',
    },
    related: ['service.pci', 'service.cloud-security', 'service.iso-27001'],
    pitch: {
      title: 'Know where every copy lives',
      text: 'Tell us your role in the payment chain, where you host, and when your next report is due.',
    },
  },
};
