// JavaScript and Postgres both read these patterns, against text in lower case.

/** A word that stands before or after a name, and is not what the person is called. */
export const TITLE =
  '^(mr|mrs|ms|miss|master|dr|prof|er|adv|ca|shri|shree|sri|smt|shrimati|sushri|km|ku|kumari|ji|sir|madam|mam|md|mohd|श्री|श्रीमती|सुश्री|कु|कुमारी|डॉ|जी)$';

/** A word that many names begin with, before the one by which the person is called. */
export const PREFIX = '^(m[ou]ham+[ae]d|abdul|sa?y+[ae]d|sk|sh[ae]ikh|मोहम्मद|मुहम्मद|मो|अब्दुल|सैयद|शेख)$';

/** What a sender or a clerk puts where a name is missing. */
export const STAND_IN = '^(no name( given)?|indiamart buyer|unknown|n[./]?a[.]?|none|nil)$|@';
