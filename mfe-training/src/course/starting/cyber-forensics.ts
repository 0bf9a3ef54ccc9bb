import type { StartingCourse } from '../fields.server';

export const cyberForensics: StartingCourse = {
  title: 'Cyber Forensics',
  description:
    'Image a disk without changing it, recover what was deleted and build a timeline that you can explain to someone who is not technical. Includes memory analysis and chain of custody.',
  lede: 'Finding the file is the easy part. Learn to show where it came from, that you did not alter it, and what it does not prove.',
  level: 'Intermediate',
  icon: 'Fingerprint',
  audience: [
    {
      title: 'Responders and IT staff',
      text: 'Who are first at the machine, and can save or spoil the evidence.',
    },
    {
      title: 'Investigators and auditors',
      text: 'Who rely on examiners’ reports, and want to be able to test one.',
    },
  ],
  prerequisites:
    'Confidence with Windows, files and partitions. Practice images are large, so keep 100 GB of your disk free.',
  outcomes: [
    'Acquire a disk and its memory, and verify both copies',
    'Recover deleted files, and explain when that is impossible',
    'Put events from many sources in one time zone and one order',
    'Keep what you observed apart from what you infer',
  ],
  curriculum: {
    title: 'Module by module',
    module: 'Module',
    lesson: 'Lesson',
    lede: 'One invented case runs through the course: an employee has left, and the price list seems to have left too.',
  },
  stages: [
    {
      title: 'One case, from seizure to report',
      modules: [
        {
          label: 'Acquire',
          title: 'Preserving evidence',
          lessons: [
            'What to collect first, after ISO/IEC 27037',
            'Write blockers, images and hashes',
            'Encrypted disks, and machines that are still on',
          ],
          tools: ['FTK Imager', 'Guymager'],
          project: 'A verified image, with an unbroken custody form.',
        },
        {
          label: 'Disk',
          title: 'File systems and user activity',
          lessons: [
            'NTFS records, deletion and carving; what TRIM destroys',
            'USB history, shortcuts and the registry',
            'Browsers, mail and cloud folders',
          ],
          tools: ['Autopsy', 'The Sleuth Kit'],
          project: 'Which files were opened, and which drive was plugged in at the time.',
        },
        {
          label: 'Timeline',
          title: 'Memory and time',
          lessons: [
            'Processes and connections in a memory image',
            'Merging artefacts into a timeline',
            'Wrong clocks and altered timestamps',
          ],
          tools: ['Volatility', 'Plaso'],
          project: 'The last working day, with two sources for every key event.',
        },
        {
          label: 'Report',
          title: 'Findings that stand',
          lessons: [
            'Testing the innocent explanation',
            'The certificate under section 63 of the Bharatiya Sakshya Adhiniyam, 2023',
            'Writing for a reader who is not technical',
          ],
          tools: ['Case notes'],
          project: 'A report from which another examiner reaches the same result.',
        },
      ],
    },
  ],
};
