// `npm run bench [-- PART… --chart]`. docs/benchmark.md has the method and the current figures.
import { cpus } from 'node:os';
import { benchBlog } from './blog';
import { benchBrowser } from './browser';
import { writeChart } from './chart';
import { withContenders } from './contenders';
import { benchDeploys } from './deploys';
import { benchEnquiries } from './enquiries';
import { benchFees } from './fees';
import { benchImports } from './imports';
import { benchLayoutShift } from './layout-shift';
import { benchLeadDesk } from './lead-desk';
import { benchLibrary } from './library';
import { benchLighthouse } from './lighthouse';
import { benchMemory } from './memory';
import { benchNextPage } from './next-page';
import { benchPush } from './push';
import { markdownOf, type Table } from './report';
import { benchResults } from './results';
import { benchSearch } from './search';
import { benchServing } from './serving';
import { benchTeams } from './teams';
import { benchThread } from './thread';
import { benchTrials } from './trials';

/** These share one set of running sites. */
const COMPARISONS = {
  browser: benchBrowser,
  'next-page': benchNextPage,
  serving: benchServing,
  'layout-shift': benchLayoutShift,
  lighthouse: benchLighthouse,
};
const OTHERS = {
  enquiries: benchEnquiries,
  push: benchPush,
  blog: benchBlog,
  search: benchSearch,
  library: benchLibrary,
  'lead-desk': benchLeadDesk,
  thread: benchThread,
  results: benchResults,
  fees: benchFees,
  imports: benchImports,
  deploys: benchDeploys,
  trials: benchTrials,
  memory: benchMemory,
  teams: benchTeams,
};

const PARTS = [...Object.keys(COMPARISONS), ...Object.keys(OTHERS)];
const named = process.argv.slice(2).filter((word) => word !== '--chart');
const asked = named.length > 0 ? named : PARTS;
const unknown = asked.find((name) => !PARTS.includes(name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${PARTS.join(', ')}.`);
  process.exit(1);
}

if (process.argv.includes('--chart') && !(asked.includes('browser') && asked.includes('serving'))) {
  console.error('The chart needs the parts "browser" and "serving".');
  process.exit(1);
}

const tables: Record<string, Table> = {};

async function measure(parts: object, contenders?: object) {
  for (const name of asked.filter((part) => part in parts)) {
    console.error(`Measuring ${name}…`);
    const measured: typeof tables = await parts[name](contenders);
    for (const [title, table] of Object.entries(measured)) console.log(`${markdownOf(title, table)}\n`);
    Object.assign(tables, measured);
  }
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}. Medians (lowest–highest).\n`);
if (asked.some((name) => name in COMPARISONS)) {
  console.error('Installing and building the Next.js peer…');
  await withContenders((contenders) => measure(COMPARISONS, contenders));
}
await measure(OTHERS);
if (process.argv.includes('--chart')) await writeChart(tables);
