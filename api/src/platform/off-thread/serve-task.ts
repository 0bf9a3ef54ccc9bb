import type { Task, TaskFailure, TaskMessage } from './task';

const tell = (message: TaskMessage): void => void process.send?.(message);

const LOOK_EVERY_MS = 10;
const SWOLLEN_BYTES = 160 * 2 ** 20;

/** Nothing less than a kill stops a native library in the middle of its work. */
function endAbove(memoryMb: number): NodeJS.Timeout {
  return setInterval(() => {
    if (process.memoryUsage.rss() > memoryMb * 2 ** 20) process.kill(process.pid, 'SIGKILL');
  }, LOOK_EVERY_MS);
}

/** The task's own side. The process ends with its parent, since only their channel keeps it alive. */
export function serveTask(tasks: Record<string, () => Promise<Task<never, unknown, unknown>>>): void {
  const name = process.argv[2] ?? '';

  async function run(input: never): Promise<void> {
    const task = await tasks[name]?.();
    if (!task) throw new Error(`The task "${name}" is not listed in task-process.ts.`);
    tell({ is: 'begun' });
    const watch = task.memoryMb ? endAbove(task.memoryMb) : undefined;
    try {
      const output = await task.run(input, (piece) => tell({ is: 'piece', piece }));
      tell({ is: 'done', output, isSwollen: process.memoryUsage.rss() > SWOLLEN_BYTES });
    } finally {
      clearInterval(watch);
    }
  }

  process.on('message', ({ input }: { input: never }) => {
    run(input).catch(({ message, stack, statusCode, fields }: TaskFailure) =>
      tell({ is: 'failed', failure: { message, stack, statusCode, fields } }),
    );
  });
}
