import { MB } from './uploads';

export const WORDPRESS_FILES = {
  file: {
    maxBytes: 64 * MB,
    tooLarge: 'An export may be at most 64 MB. In WordPress, export a year or two at a time.',
  },
  uploads: {
    maxBytes: 2048 * MB,
    tooLarge: 'The ZIP may be at most 2 GB. Import once for each part of the uploads folder.',
  },
};

export const NOT_AN_EXPORT =
  'This is not a WordPress export. To make one, open Tools, then Export in WordPress, choose "All content" and press "Download Export File".';
