import type { Task, TaskFailure, TaskMessage } from './task';

const tell = (message: TaskMessage): void => void process.send?.(message);

/** The task's own side. The process ends with its parent, since only their channel keeps it alive. */
export function serveTask(tasks: Record<string, () => Promise<Task<never, unknown, unknown>>>): void {
  const name = process.argv[2] ?? '';

  async function run(input: never): Promise<void> {
    const task = await tasks[name]?.();
    if (!task) throw new Error(`The task "${name}" is not listed in task-process.ts.`);
    tell({ is: 'begun' });
    tell({ is: 'done', output: await task.run(input, (piece) => tell({ is: 'piece', piece })) });
  }

  process.on('message', ({ input }: { input: never }) => {
    run(input).catch(({ message, stack, statusCode, fields }: TaskFailure) =>
      tell({ is: 'failed', failure: { message, stack, statusCode, fields } }),
    );
  });
}
