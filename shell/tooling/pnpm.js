// `npm run pnpm -- add …` runs the pinned pnpm, for those who have none installed.
import { runPnpm, runTask } from './bootstrap.js';

const args = process.argv.slice(2);
process.exitCode = runPnpm(args, 'inherit').status ?? 1;
// An editor needs the API's types as much as the packages'.
if (process.exitCode === 0 && args.join() === 'install') runTask('types');
