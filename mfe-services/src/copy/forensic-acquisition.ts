import type { StartingService } from '../service/fields.server';

export const forensicAcquisition: StartingService = {
  slug: 'forensic-acquisition',
  path: '/forensic-acquisition',
  data: {
    title: 'Forensic Acquisition and Imaging',
    description:
      'Verified copies of computers, phones, recorders and cloud accounts, with hash values and a chain of custody from the first handover.',
    icon: 'HardDriveDownload',
    categories: ['digital-forensics'],
    lede: 'Preserve the evidence first, so that nobody can later say it changed while it was in your hands.',
    overview: {
      title: 'A quick look can spoil the case',
      paragraphs: [
        'Starting a laptop rewrites hundreds of files. Copying a folder alters its dates and leaves deleted material behind. A forensic image instead captures every readable sector, and a cryptographic hash lets anyone confirm, years later, that the copy is the one made that day.',
        'Until you have spoken to an examiner, leave a device that is off switched off, and keep a running one powered but off the network. Its memory may hold the only key to an encrypted disk. Do not reissue the machine or delete the user’s account, and note down who has handled it.',
      ],
    },
    benefits: [
      {
        title: 'Integrity that others can check',
        text: 'The opposing side’s expert can recompute the hash and get the same value.',
      },
      {
        title: 'Time to decide',
        text: 'Once the data is preserved, you can take advice on whether to investigate without losing anything more.',
      },
      {
        title: 'Little interruption',
        text: 'Servers can often be captured while running, and staff devices outside working hours.',
      },
    ],
    scope: {
      title: 'What we can capture',
      firstColumn: 'Source',
      secondColumn: 'How it is acquired',
      rows: [
        {
          title: 'Disks and removable media',
          text: 'Sector by sector through a write blocker, into E01 or raw format, with a check for hidden areas of the drive.',
        },
        {
          title: 'Running systems',
          text: 'Memory and network state first, then any unlocked encrypted volumes. The small footprint of our tools is recorded.',
        },
        {
          title: 'Phones and tablets',
          text: 'Isolated from all networks, then a logical or file-system extraction, as the model, its patch level and the passcode allow.',
        },
        {
          title: 'Mail and cloud accounts',
          text: 'Exports through the provider’s administrative tools, with audit logs, before retention periods remove them.',
        },
        {
          title: 'CCTV recorders',
          text: 'Footage in its native format or an image of the disk, noting how far the recorder’s clock is from true time.',
        },
      ],
    },
    method: {
      title: 'An unbroken record, from desk to sealed bag',
      unit: 'day',
      phases: [
        {
          title: 'Confirm authority',
          from: 1,
          to: 1,
          text: 'We establish who owns each source and on what basis it may be copied, then order the work by what will vanish soonest.',
        },
        {
          title: 'Document the scene',
          from: 2,
          to: 2,
          text: 'Each item is photographed in place, and its serial number or IMEI, condition and power state are written down before a witness.',
        },
        {
          title: 'Image',
          from: 2,
          to: 3,
          text: 'Data is copied to sanitised media. The log names the tool, its version and any sectors that could not be read.',
        },
        {
          title: 'Verify',
          from: 3,
          to: 4,
          text: 'The SHA-256 value computed during capture is compared with one computed afresh from the finished image.',
        },
        {
          title: 'Seal and hand over',
          from: 4,
          to: 5,
          text: 'Originals and the master copy go into numbered, tamper-evident packaging. Both parties sign for every transfer.',
        },
      ],
    },
    youReceive: [
      'A sealed master image and a separate working copy of each source',
      'A hash report and the acquisition logs',
      'An exhibit list with photographs, and the signed chain-of-custody forms',
      'The device particulars and hash values that a section 63 certificate calls for',
    ],
    youProvide: [
      'The owner’s written consent, or the order that permits collection',
      'A list of devices, accounts and the people who use them',
      'Passcodes and recovery keys, given to the examiner in person',
      'A representative to witness and sign',
    ],
    standards: [
      {
        title: 'ISO/IEC 27037',
        text: 'Identification, collection, acquisition and preservation of digital evidence.',
      },
      { title: 'RFC 3227', text: 'The order of volatility, which decides what is captured first.' },
      {
        title: 'Bharatiya Sakshya Adhiniyam, 2023, section 63',
        text: 'The successor to section 65B of the Evidence Act. Its certificate has one part for the party and one for an expert, and both state the hash.',
      },
    ],
    limit: {
      title: 'We have no power of seizure',
      text: 'We copy only what its owner or a lawful order allows, and will not open a device or account that belongs to someone else. Careful handling supports admissibility, but it is the court that decides whether a record is admitted.',
    },
    related: ['service.forensic-analysis', 'service.data-recovery', 'service.breach'],
    pitch: {
      title: 'Preserve it while it still exists',
      text: 'Recorders overwrite and logs expire. Tell us the kinds of device, the city they are in and whether they are switched on. Leave out the names of anyone involved.',
    },
  },
};
