// The checks that a team can waive: their options, and how their findings are printed.
import { WAIVERS, type PageWeight, type ReleaseReview, type Waiver } from '@parkota/api-contract';
import { Option } from 'commander';
import { columns } from './format-output';

export interface WaiverOptions {
  dropFields?: boolean;
  overBudget?: boolean;
  browser: boolean;
}

export const dropFieldsOption = (): Option =>
  new Option('--drop-fields', 'go on although it drops fields that the owner has filled');
export const overBudgetOption = (): Option =>
  new Option('--over-budget', "go on although a page has more script than the site's budget");

export function waiversOf({ dropFields, overBudget, browser }: WaiverOptions): Waiver[] {
  const given = { dropFields, overBudget, failedInBrowser: !browser };
  return WAIVERS.filter((waiver) => given[waiver]);
}

const ADVICE: Record<Waiver, string> = {
  dropFields:
    "If a field has a new name, give it `was: 'OLD_NAME'`. To drop it all the same, add --drop-fields.",
  overBudget:
    'Load the heavy part with import() when a visitor asks for it. To go on all the same, add --over-budget.',
  failedInBrowser: 'Mend it and deploy again. To go on all the same, add --no-browser.',
};

/** For the `fields` of a refusal. */
export const adviceOn = (fields: Record<string, string>): string[] =>
  WAIVERS.filter((waiver) => waiver in fields).map((waiver) => ADVICE[waiver]);

const kilobytes = (bytes: number): string => `${(bytes / 1024).toFixed(1)} KB`;

function changeOf({ bytes, before }: PageWeight): string {
  if (before === null) return 'new';
  const change = kilobytes(Math.abs(bytes - before));
  return change === kilobytes(0) ? 'same' : (bytes > before ? '+' : '-') + change;
}

/** With `json`, on standard error. */
export function printReview(
  review: ReleaseReview | undefined,
  { json }: { json?: boolean },
  isPreview = false,
): void {
  if (!review) return;
  const { weights, budgetBytes, objections } = review;
  const rows = weights.map((weight) => [
    weight.page,
    kilobytes(weight.bytes),
    weight.before === null ? '-' : kilobytes(weight.before),
    changeOf(weight),
  ]);
  const lines = [
    ...(rows.length > 0
      ? [
          `Compressed script for each page, of a budget of ${budgetBytes / 1024} KB:`,
          columns([['PAGE', 'THIS RELEASE', 'BEFORE', 'CHANGE'], ...rows]),
        ]
      : []),
    ...objections.map(({ waiver, message }) =>
      isPreview
        ? `Warning: it cannot go live as it is. ${message}\n${ADVICE[waiver]}`
        : `Let through: ${message}`,
    ),
  ];
  if (lines.length > 0) (json ? console.error : console.log)(`${lines.join('\n')}\n`);
}
