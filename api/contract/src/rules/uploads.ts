// What each file field takes. The browser and the API both check, with these same words.

export type FileKind = 'image' | 'video' | 'pdf';

export interface FileRule {
  kinds: readonly FileKind[];
  /** A file of exactly this size is accepted. */
  maxBytes: number;
  wrongKind: string;
  tooLarge: string;
}

export const MB = 1024 * 1024;
export const MAX_MEGAPIXELS = 100;
export const MAX_PROGRESSIVE_MEGAPIXELS = 25;
export const MAX_ALT_LENGTH = 300;
export const MOST_LIBRARY_FILES = 100_000;

export const FILE_RULES = {
  /** Of a post or a bulletin. */
  thumbnail: {
    kinds: ['image'],
    maxBytes: 5 * MB,
    wrongKind: 'Please select an image file for thumbnail',
    tooLarge: 'Thumbnail size must be less than 5MB',
  },
  bulletinPdf: {
    kinds: ['pdf'],
    maxBytes: 10 * MB,
    wrongKind: 'Please select a PDF file',
    tooLarge: 'File size must be less than 10MB',
  },
  trendingMedia: {
    kinds: ['image', 'video'],
    maxBytes: 50 * MB,
    wrongKind: 'Please select an image or video file',
    tooLarge: 'File size must be less than 50MB',
  },
  trendingPdf: {
    kinds: ['pdf'],
    maxBytes: 10 * MB,
    wrongKind: 'Please select a PDF file',
    tooLarge: 'PDF file size must be less than 10MB',
  },
  /** A picture on its own: for a list, the logo, or the text of a Markdown post. */
  picture: {
    kinds: ['image'],
    maxBytes: 10 * MB,
    wrongKind: 'Please select an image file',
    tooLarge: 'Picture size must be less than 10MB',
  },
  documentFile: {
    kinds: ['pdf', 'video'],
    maxBytes: 50 * MB,
    wrongKind: 'Please select a PDF or a video file',
    tooLarge: 'File size must be less than 50MB',
  },
  /** Any file for the library. A picture is then held to its own rule. */
  library: {
    kinds: ['image', 'pdf', 'video'],
    maxBytes: 50 * MB,
    wrongKind: 'Please select a picture, a PDF or a video',
    tooLarge: 'File size must be less than 50MB',
  },
} as const satisfies Record<string, FileRule>;

/** What a file of the library may be replaced with. */
export function ruleOfKind(kind: FileKind): FileRule {
  if (kind === 'image') return FILE_RULES.picture;
  const wrongKind = `Please select a ${kind === 'pdf' ? 'PDF' : kind} file`;
  return { ...FILE_RULES.documentFile, kinds: [kind], wrongKind };
}

export function kindOfType(type: string): FileKind | undefined {
  if (type === 'application/pdf') return 'pdf';
  return (['image', 'video'] as const).find((kind) => type.startsWith(`${kind}/`));
}

/** The browser's check. It knows only the declared type, so a file without one is left for the API to judge. */
export function refusalOf(
  { type, size }: { type: string; size: number },
  rule: FileRule,
): string | undefined {
  const kind = kindOfType(type);
  const isUndeclared = type === '' || type === 'application/octet-stream';
  if (!isUndeclared && !(kind && rule.kinds.includes(kind))) return rule.wrongKind;
  return size > rule.maxBytes ? rule.tooLarge : undefined;
}

/** The key in a file's address. */
export const FILE_ADDRESS = '/files/([0-9a-f]{32})/';
export const SHARE_PART = 'share.jpg';

export function keyOfAddress(src: string): string | undefined {
  return new RegExp(`^${FILE_ADDRESS}`).exec(src)?.[1];
}

/** The 1200×630 JPEG, of under 300 KB, that every uploaded picture has for sharing. */
export function sharePathOf({ src }: { src: string }): string {
  return src.replace(/[^/]*$/, SHARE_PART);
}

/** Words that Markdown shows as they are, on one line. */
export const escapeMarkdown = (words: string): string =>
  words.replace(/[\\[\]*_`<&~]/g, '\\$&').replace(/\s+/g, ' ');

/** A bracket in a file's address would end a link in Markdown. */
export const escapeAddress = (src: string): string => src.replaceAll('(', '%28').replaceAll(')', '%29');

export const markdownLink = (words: string, src: string): string =>
  `[${escapeMarkdown(words)}](${escapeAddress(src)})`;
