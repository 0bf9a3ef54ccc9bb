// JavaScript and Postgres both read these patterns, against text in lower case.

/** A word that stands before or after a name, and is not what the person is called. */
export const TITLE =
  '^(mr|mrs|ms|miss|dr|prof|er|adv|ca|shri|shree|sri|smt|km|kumari|ji|sir|madam|mam|md|mohd|श्री|श्रीमती|डॉ|जी)$';

/** What a sender or a clerk puts where a name is missing. */
export const STAND_IN = '^(no name( given)?|indiamart buyer|unknown|n[./]?a[.]?|none|nil)$|@';
