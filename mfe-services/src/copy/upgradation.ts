import type { StartingService } from '../service/fields.server';

export const upgradation: StartingService = {
  slug: 'upgradation',
  path: '/upgradation',
  data: {
    title: 'Forensic Lab Upgrade',
    description:
      'Planning and commissioning for digital forensic laboratories: workflow, equipment, evidence storage and validated methods, sized to your caseload.',
    icon: 'FlaskConical',
    categories: ['digital-forensics'],
    lede: 'Find what is really holding cases up, and spend the budget there.',
    overview: {
      title: 'Begin with the backlog, then write the shopping list',
      paragraphs: [
        'A laboratory equipped for desktop hard disks now receives encrypted phones, soldered storage and weeks of video. The usual response is another workstation. Yet the delay may lie in a single licence dongle that three examiners share, a network too slow to move an image, or reports waiting for their only reviewer.',
        'We follow exhibits through your laboratory, whether it serves a police unit, a university or a company, and measure where they wait. The upgrade is designed from those figures and described by capability instead of by brand, so that it can go to open tender and be tested on delivery.',
      ],
    },
    benefits: [
      {
        title: 'Shorter queues',
        text: 'Imaging and indexing run unattended in parallel, leaving examiners free to examine.',
      },
      {
        title: 'A budget without later shocks',
        text: 'Renewals, storage growth and training are costed over the life of the equipment.',
      },
      {
        title: 'Results you can defend',
        text: 'Every new tool has a test record before it is used on a case.',
      },
    ],
    scope: {
      title: 'What we survey',
      firstColumn: 'Part of the laboratory',
      secondColumn: 'What we assess',
      rows: [
        {
          title: 'Reception and evidence store',
          text: 'Labelling, access records, safe charging of phones, and whether any exhibit can be located from the register within minutes.',
        },
        {
          title: 'Acquisition benches',
          text: 'Write blockers for current interfaces such as NVMe, radio shielding, antistatic protection and coverage of the handsets you actually receive.',
        },
        {
          title: 'Processing and storage',
          text: 'Workstation throughput, capacity for the retention period, separation between cases, and an offline backup that has been restored.',
        },
        {
          title: 'Network and premises',
          text: 'Isolation from office systems, a controlled route for tool updates, a separate malware bench, backup power and cooling.',
        },
        {
          title: 'People and procedure',
          text: 'Competence records, technical review of reports, version control of methods, and work that only one person knows how to do.',
        },
      ],
    },
    method: {
      title: 'Upgrading a laboratory that cannot close',
      unit: 'month',
      phases: [
        {
          title: 'Measure the caseload',
          from: 1,
          to: 1,
          text: 'From your register we derive exhibits by type, data volumes, waiting times and the work that had to be sent elsewhere.',
        },
        {
          title: 'Design',
          from: 2,
          to: 2,
          text: 'We draw the floor plan and data flow, decide what can be kept, and divide the rest into stages that can be funded separately.',
        },
        {
          title: 'Support procurement',
          from: 3,
          to: 4,
          text: 'Specifications carry measurable acceptance criteria, and we help your committee evaluate the technical bids.',
        },
        {
          title: 'Commission and validate',
          from: 5,
          to: 6,
          text: 'Benches change over one at a time. Tools are run on reference data, and archived images are rehashed after migration.',
        },
        {
          title: 'Hand over',
          from: 6,
          to: 7,
          text: 'Your examiners take a trial case through the new workflow, and the first measurements are repeated for comparison.',
        },
      ],
    },
    youReceive: [
      'A gap report with the present capacity and its bottlenecks',
      'Layout, network and storage designs, with a staged cost estimate',
      'Vendor-neutral specifications and acceptance tests',
      'Validation records and revised operating procedures for what was installed',
    ],
    youProvide: [
      'A year of case statistics, with identities removed',
      'An inventory of hardware and licences, with expiry dates',
      'Floor plans, and escorted access to the rooms',
      'Your budget range and the purchasing rules that bind you',
    ],
    standards: [
      {
        title: 'ISO/IEC 17025:2017',
        text: 'Requirements for facilities, equipment, personnel and method validation in a testing laboratory.',
      },
      { title: 'ISO/IEC 27041', text: 'Assurance that an investigative method is suitable and adequate.' },
      {
        title: 'NIST Computer Forensics Tool Testing',
        text: 'Published test plans and results on which your own checks can build.',
      },
    ],
    limit: {
      title: 'Equipment does not bring accreditation',
      text: 'Accreditation to ISO/IEC 17025 is granted by an accreditation body, such as NABL in India, after its own assessment. We design with that assessment in mind. Hardware and licences are bought by you from the suppliers you select.',
    },
    related: ['service.notify-labs', 'service.forensic-training', 'service.forensic-analysis'],
    pitch: {
      title: 'Plan it before the tender is written',
      text: 'Share the number of examiners, the exhibits you receive in a month and the kind of case that you currently have to turn away.',
    },
  },
};
