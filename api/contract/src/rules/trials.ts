// What the shell, the API, the admin and the command line share of a trial.
import type { Comparison, Figures, Measure, Verdict } from '../trials';

export const SHARE_RULE =
  'A share is a whole number from 1 to 99. Leave it out to give a release to everyone';

/** Which release of a trial a browser gets. It is the same for all who are on that side. */
export interface Side {
  name: 'old' | 'new';
  trialId: number;
}

const SIDE_COOKIE = 'parkota_side';
const PATTERN = new RegExp(`(?:^|; *)${SIDE_COOKIE}=(old|new)-(\\d{1,9})(?:;|$)`);

export function sideOf(cookies: string | undefined): Side | undefined {
  const found = cookies && PATTERN.exec(cookies);
  return found ? { name: found[1] === 'new' ? 'new' : 'old', trialId: Number(found[2]) } : undefined;
}

/** It ends with the browser's session. Without a side, it deletes the cookie. */
export function sideCookie(siteUrl: string, side?: Side): string {
  const value = side ? `${side.name}-${side.trialId}` : '; Max-Age=0';
  return `${SIDE_COOKIE}=${value}; Path=/; HttpOnly; SameSite=Lax${siteUrl.startsWith('https:') ? '; Secure' : ''}`;
}

export const VITALS = ['lcp', 'inp', 'cls'] as const;
export const MEASURES = [...VITALS, 'enquiries'] as const;

export const MEASURE_NAMES: Record<Measure, string> = {
  lcp: 'Largest paint',
  inp: 'Input delay',
  cls: 'Layout shift',
  enquiries: 'Share who enquired',
};

export const VERDICT_WORDS: Record<Verdict, string> = {
  better: 'Better',
  worse: 'Worse',
  unclear: 'No clear difference',
  'too-few': 'Too few to compare',
  'other-days': 'Not compared',
};

export function isDoingWorse({ verdicts, lacksVisitors }: Comparison): boolean {
  return lacksVisitors || Object.values(verdicts).includes('worse');
}

const NONE = '–';
const countWords = (count: number): string => count.toLocaleString('en-IN');

function measureWords({ visitors, enquiries, vitals }: Figures, measure: Measure): string {
  if (measure === 'enquiries')
    return visitors > 0 ? `${((100 * enquiries) / visitors).toFixed(1)}% (${countWords(enquiries)})` : NONE;
  const value = vitals[measure];
  if (value === null) return NONE;
  return measure === 'cls' ? String(value) : `${countWords(value)} ms`;
}

/** The rows of a table of figures. Those with a `measure` have a verdict. */
export const FIGURE_ROWS: { name: string; measure?: Measure; words: (figures: Figures) => string }[] = [
  { name: 'Visitors', words: ({ visitors }) => countWords(visitors) },
  ...MEASURES.map((measure) => ({
    name: MEASURE_NAMES[measure],
    measure,
    words: (figures: Figures) => measureWords(figures, measure),
  })),
  { name: 'Errors on the server', words: ({ errors }) => countWords(errors.server) },
  { name: 'Errors in browsers', words: ({ errors }) => countWords(errors.browser) },
];
