import type { StoredRelease } from '@parkota/api-contract';
import { FIGURE_ROWS, VERDICT_WORDS } from '@parkota/api-contract/rules/trials';
import { columns, timeWords } from './format-output';

/** A release beside the one before it: for one that is live or staged, or was staged against what is live. */
export function comparisonLines(release: StoredRelease, all: StoredRelease[]): string[] {
  const { section, version, live, share, comparison } = release;
  if (!comparison) return [];
  const { against, trial, own, before, verdicts, summary } = comparison;
  const wasTriedNow = trial && all.some((other) => other.live && other.version === against);
  if (!(live ? share === 100 && own.visitors > 0 : wasTriedNow)) return [];

  const period = trial
    ? `in a trial at ${trial.share}% from ${timeWords(trial.startedAt)}${trial.endedAt ? ` to ${timeWords(trial.endedAt)}` : ''}`
    : 'beside the release before';
  const table = columns([
    ['', version, against],
    ...FIGURE_ROWS.map(({ name, measure, words }) => [
      measure && measure !== 'enquiries' ? `${name}, 75th percentile` : name,
      words(own),
      words(before),
      measure && trial ? VERDICT_WORDS[verdicts[measure]].toLowerCase() : '',
    ]),
  ]);
  return [
    `\n${section} ${version}, ${period}`,
    ...[...table.split('\n'), summary].map((line) => `  ${line}`),
  ];
}
