import type { StartingService } from '../service/fields.server';

export const dataRecovery: StartingService = {
  slug: 'data-recovery',
  path: '/data-recovery',
  data: {
    title: 'Data Recovery and Reconstruction',
    description:
      'Recovery of deleted, formatted or corrupted data from drives, RAID sets, databases and CCTV recorders, always working on a clone.',
    icon: 'DatabaseBackup',
    categories: ['digital-forensics'],
    lede: 'Stop using the device. What can be recovered depends most on what happens to it after the loss.',
    overview: {
      title: 'The first attempt has the best chance',
      paragraphs: [
        'Deleting a file usually removes the entry that points to it and leaves the contents in place until something else needs the space. Repair utilities, a forced RAID rebuild, or a recovery program installed on the same disk all write over that space. A drive that clicks is damaging itself each time it spins.',
        'So we read the original as few times as possible, and experiment only on a clone. Recovery brings back files whose records survive. Reconstruction goes further: it reassembles an array, a database or a video stream from fragments when the structure that described it is gone.',
      ],
    },
    benefits: [
      {
        title: 'An honest forecast',
        text: 'Diagnosis comes first, and you hear the prospects before you commit to the rest.',
      },
      {
        title: 'Files that open',
        text: 'A familiar name in a listing proves little, so we check the contents and grade the result.',
      },
      {
        title: 'Still usable as evidence',
        text: 'If the loss may have been deliberate, custody and hashes are kept from the start.',
      },
    ],
    scope: {
      title: 'What can come back',
      firstColumn: 'Kind of loss',
      secondColumn: 'A realistic outlook',
      rows: [
        {
          title: 'Deleted or quick-formatted hard disk',
          text: 'Often good, if little has been written since. Folder names and dates return only where the file system’s records remain.',
        },
        {
          title: 'Files deleted from an SSD or phone',
          text: 'Usually poor. TRIM and per-file encryption make contents unreadable quickly, so we look in backups, caches and synced copies.',
        },
        {
          title: 'Failed RAID or NAS',
          text: 'Good when enough members are readable. Disk order, stripe size and parity are derived, and the array is assembled virtually.',
        },
        {
          title: 'Corrupt database or accounts file',
          text: 'Often partial. Intact pages and transaction logs yield records that can be loaded into a fresh database.',
        },
        {
          title: 'Missing CCTV footage',
          text: 'Possible until the recorder has looped over it. Frames are carved from the disk and regrouped by camera and time.',
        },
        {
          title: 'Ransomware',
          text: 'Sound encryption cannot be broken. We look for snapshots, untouched parts of large files and a published decryptor for that strain.',
        },
      ],
    },
    method: {
      title: 'Clone once, then work on the copy',
      unit: 'day',
      phases: [
        {
          title: 'Diagnose',
          from: 1,
          to: 2,
          text: 'We take the history, separate logical damage from hardware failure, and ask which data matters most.',
        },
        {
          title: 'Clone',
          from: 2,
          to: 4,
          text: 'Healthy regions are read first and weak ones last, with a map kept of every sector that would not read.',
        },
        {
          title: 'Rebuild',
          from: 4,
          to: 7,
          text: 'Partitions and file tables are restored from their spare copies and journals. What remains is carved by file signature.',
        },
        {
          title: 'Validate',
          from: 7,
          to: 8,
          text: 'Priority files are opened and databases checked for consistency. Someone who knows the data confirms a sample.',
        },
        {
          title: 'Return and erase',
          from: 9,
          to: 10,
          text: 'Results go back on a different, encrypted drive. Our working copies are sanitised after you accept them.',
        },
      ],
    },
    youReceive: [
      'A written diagnosis with the likely cause of the loss',
      'The recovered data, in its original folders wherever these survive',
      'An inventory that marks each file as intact, partial or lost',
      'Your original media, and a record of the erasure of our copies',
    ],
    youProvide: [
      'The media, powered off, with RAID disks labelled by bay',
      'An account of what happened and everything tried since',
      'Confirmation that the data is yours, and any encryption key',
      'The folders and dates that you need first',
    ],
    standards: [
      {
        title: 'ISO/IEC 27037',
        text: 'Handling of the original, in case the matter later becomes a dispute.',
      },
      { title: 'NIST SP 800-88', text: 'Sanitising the media that held temporary copies of your data.' },
    ],
    limit: {
      title: 'Nobody can promise a recovery',
      text: 'Overwritten sectors are gone, and so is encrypted data whose key is lost. A drive with failed heads or scored platters needs clean-room repair before it can be cloned; if diagnosis points that way, we stop and tell you before anything is opened.',
    },
    related: ['service.forensic-acquisition', 'service.forensic-analysis', 'service.breach'],
    pitch: {
      title: 'Set the drive aside, then write to us',
      text: 'Give the type and size of the storage, what went wrong and when, and whether it makes any unusual sound.',
    },
  },
};
