export interface SampleTopic {
  title: string;
  description: string;
  alt: string;
  /** The wall, and the arches in it. */
  colours: [string, string];
  /** An SVG path in a square of 24, drawn as a line in the middle arch. */
  mark: string;
  /** The file name of a sample bulletin, whose PDF it shares. */
  pdf?: string;
}

export const SAMPLE_TOPICS: SampleTopic[] = [
  {
    title: 'There is no such thing as a “digital arrest”',
    description:
      'No police force or agency holds anyone on a video call, or asks for money to clear a name. Hang up, tell someone you trust, and call 1930.',
    alt: 'A video camera, struck through, in an arched gate',
    colours: ['#b8452f', '#ffe2d6'],
    mark: 'M2 7h13v10H2zM15 11l7-4v10l-7-4M3 3l15 18',
  },
  {
    title: 'Passkeys cannot be typed into a fake site',
    description:
      'A passkey works only on the site that it was made for, so a lookalike page gets nothing. Begin with your email account: it resets all the others.',
    alt: 'A key in an arched gate',
    colours: ['#0f5f5a', '#bfe8de'],
    mark: 'M10 12a4.5 4.5 0 1 0-9 0 4.5 4.5 0 0 0 9 0h13M22 12v4M18 12v3',
  },
  {
    title: 'Ransomware goes for the backups first',
    description:
      'Keep one copy that no administrator password can delete, and time a restore from it. The checklist covers the hour after the note appears.',
    alt: 'A padlock in an arched gate',
    colours: ['#f2a922', '#151a33'],
    mark: 'M4 11h16v11H4zM8 11V7a4 4 0 0 1 8 0v4M12 15v3',
    pdf: 'ransomware-first-hour.pdf',
  },
];
