import type { Comparison, Figures, ReleaseName, StoredRelease, Verdict } from '@parkota/api-contract';
import { MEASURE_NAMES, MEASURES } from '@parkota/api-contract/rules/trials';
import type { Db } from '../../platform/db/schema';
import type { Counted, ResultTables } from '../../results/tables';
import {
  FEWEST_VISITORS,
  judge,
  lacksVisitors,
  percentile75,
  sameVerdict,
  type Histogram,
  type Tally,
} from './verdicts';

type Counts = ResultTables['releaseCounts'][];

function histogramOf(counts: Counts, measure: Counted): Histogram {
  const histogram: Histogram = new Map();
  for (const { value, count } of counts.filter((row) => row.measure === measure))
    histogram.set(value, (histogram.get(value) ?? 0) + count);
  return histogram;
}

const totalOf = (counts: Counts, measure: Counted): number => histogramOf(counts, measure).get(0) ?? 0;

function tallyOf(counts: Counts): Tally {
  return {
    visitors: totalOf(counts, 'visitors'),
    enquiries: totalOf(counts, 'enquiries'),
    lcp: histogramOf(counts, 'lcp'),
    inp: histogramOf(counts, 'inp'),
    cls: histogramOf(counts, 'cls'),
  };
}

function figuresOf(counts: Counts): Figures {
  const { visitors, enquiries, ...tally } = tallyOf(counts);
  const [lcp = null, inp = null, cls = null] = [tally.lcp, tally.inp, tally.cls].map(percentile75);
  return {
    visitors,
    enquiries,
    vitals: { lcp, inp, cls: cls && cls / 1000 },
    errors: { server: totalOf(counts, 'server-errors'), browser: totalOf(counts, 'browser-errors') },
  };
}

const LIST = new Intl.ListFormat('en-GB');

function summaryOf({
  trial,
  own,
  before,
  verdicts,
  lacksVisitors: isLacking,
}: Omit<Comparison, 'summary'>): string {
  if (!trial)
    return 'These releases had different days and visitors, so neither is named the better. A trial compares like with like.';
  const warnings = isLacking
    ? [
        'The new release has far fewer visitors than its share: its pages may start slowly in browsers, or not at all.',
      ]
    : [];
  if (Math.min(own.visitors, before.visitors) < FEWEST_VISITORS)
    return [...warnings, `Too few visitors to compare: each side needs at least ${FEWEST_VISITORS}.`].join(
      ' ',
    );
  const sentence = (verdict: Verdict, opening: string): string[] => {
    const names = MEASURES.filter((one) => verdicts[one] === verdict).map((one) => MEASURE_NAMES[one]);
    return names.length > 0 ? [`${opening} ${LIST.format(names).toLowerCase()}.`] : [];
  };
  return [
    ...warnings,
    ...sentence('worse', 'The new release is worse in'),
    ...sentence('better', 'The new release is better in'),
    ...sentence('unclear', 'There is no clear difference in'),
    ...sentence('too-few', 'There are too few to compare'),
  ].join(' ');
}

type ReleaseFigures = Figures & Pick<StoredRelease, 'comparison'>;

/** Reads those of one section or of all once, and gives them by release. */
export async function readFigures(db: Db, only?: string): Promise<(name: ReleaseName) => ReleaseFigures> {
  const filter = only ? { section: only } : {};
  const rows = await db
    .selectFrom('releaseCounts')
    .selectAll()
    .where((eb) => eb.and(filter))
    .execute();
  const trials = await db
    .selectFrom('trials')
    .selectAll()
    .where((eb) => eb.and(filter))
    .orderBy('id')
    .execute();
  const steps = await db
    .selectFrom('releaseSteps')
    .select(['section', 'version', 'action'])
    .where((eb) => eb.and(filter))
    .orderBy('id')
    .execute();
  const stored = await db.selectFrom('releases').select('version').execute();

  // A version is a digest of its release, so no two sections have the same.
  const byVersion = new Map(stored.map(({ version }): [string, Counts] => [version, []]));
  for (const row of rows) byVersion.get(row.version)?.push(row);

  function compare({ section, version }: ReleaseName): Comparison | null {
    const trial = trials.findLast((one) => one.version === version && byVersion.has(one.against));
    const history = steps.filter((step) => step.section === section);
    const place = history.findLastIndex((step) => step.version === version && step.action !== 'rollback');
    const against = trial?.against ?? history[place - 1]?.version;
    if (!against || against === version) return null;
    const [own = [], before = []] = [version, against].map((one) =>
      byVersion.get(one)?.filter(({ trialId }) => !trial || trialId === trial.id),
    );
    const [ownTally, beforeTally] = [tallyOf(own), tallyOf(before)];
    const isLacking = !!trial && lacksVisitors(ownTally.visitors, beforeTally.visitors, trial.share);
    const compared = {
      against,
      trial: trial
        ? {
            share: trial.share,
            by: trial.startedBy,
            startedAt: trial.startedAt.toISOString(),
            endedAt: trial.endedAt?.toISOString() ?? null,
          }
        : null,
      own: figuresOf(own),
      before: figuresOf(before),
      verdicts: trial ? judge(ownTally, beforeTally, isLacking) : sameVerdict('other-days'),
      lacksVisitors: isLacking,
    };
    return { ...compared, summary: summaryOf(compared) };
  }

  return (name) => ({ ...figuresOf(byVersion.get(name.version) ?? []), comparison: compare(name) });
}
