import { TaskError } from './workspace';

const TASKS: Record<string, (args: string[]) => Promise<void>> = {
  build: async (targets) => (await import('./build/build')).build(targets),
  shrinkwrap: async () => (await import('./build/shrinkwrap')).writeShrinkwrap(),
  watch: async (args) => (await import('./build/watch')).watch(args),
  section: async (args) => (await import('./section-scripts')).runSectionScript(args),
  types: async () => (await import('./checks/api-types')).writeApiTypes(),
  'kit-reference': async () => (await import('./kit-reference')).writeKitReference(),
  check: async () => (await import('./checks/run-checks')).check(),
  bench: async (args) => (await import('./checks/run-bench')).bench(args),
  test: async () => (await import('./checks/run-tests')).test(),
};

const [name = '', ...args] = process.argv.slice(2);
try {
  await TASKS[name]?.(args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
