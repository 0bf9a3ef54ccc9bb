import type { StoredRelease } from '@parkota/api-contract';
import { FIGURE_ROWS, VERDICT_WORDS } from '@parkota/api-contract/rules/trials';
import { columns, timeWords } from './format-output';

const MOST_SIDE_BY_SIDE = 3;

const indented = (lines: string): string => lines.replaceAll(/^/gm, '  ');

const nameOf = ({ name, measure }: (typeof FIGURE_ROWS)[number]): string =>
  measure && measure !== 'enquiries' ? `${name}, 75th percentile` : name;

function trialLines({ section, version, comparison }: StoredRelease): string[] {
  if (!comparison?.trial) return [];
  const { against, trial, own, before, verdicts, summary } = comparison;
  const end = trial.endedAt ? ` to ${timeWords(trial.endedAt)}` : '';
  const table = columns([
    ['', version, against],
    ...FIGURE_ROWS.map((row) => [
      nameOf(row),
      row.words(own),
      row.words(before),
      row.measure ? VERDICT_WORDS[verdicts[row.measure]].toLowerCase() : '',
    ]),
  ]);
  return [
    `\n${section} ${version}, in a trial at ${trial.share}% from ${timeWords(trial.startedAt)}${end}`,
    indented(`${table}\n${summary}`),
  ];
}

function lifeLines(section: string, visited: StoredRelease[]): string[] {
  if (visited.length === 0) return [];
  const table = columns([
    ['', ...visited.map(({ version }) => version)],
    ...FIGURE_ROWS.map((row) => [nameOf(row), ...visited.map(row.words)]),
  ]);
  const note = visited.length > 1 ? '\nThese cover different days, so they name no winner. A trial can.' : '';
  return [`\n${section}, over each release's whole life`, indented(table + note)];
}

/** For each section: the trial that is running; or else its newest releases side by side, and its last trial. */
export function figureLines(releases: StoredRelease[]): string[] {
  return [...new Set(releases.map(({ section }) => section))].flatMap((section) => {
    const own = releases.filter((release) => release.section === section);
    const staged = own.find(({ live, share }) => !live && share > 0);
    if (staged) return trialLines(staged);
    const live = own.filter((release) => release.live);
    const visited = [...new Set([...live, ...own])].filter(({ visitors }) => visitors > 0);
    const tried = own.find(({ comparison }) => comparison?.trial);
    return [...lifeLines(section, visited.slice(0, MOST_SIDE_BY_SIDE)), ...(tried ? trialLines(tried) : [])];
  });
}
