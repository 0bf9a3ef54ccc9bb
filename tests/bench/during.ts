import { setTimeout as pause } from 'node:timers/promises';
import { timed } from './growth';

/** Sends a request ten times a second, without waiting for the last, until `work` ends. */
export async function during(work: Promise<unknown>, request: (n: number) => Promise<Response>) {
  const ended = work.then(() => true);
  const answers: Promise<number>[] = [];
  let failed = 0;
  do {
    answers.push(
      timed(async () => {
        const response = await request(answers.length).catch(() => undefined);
        await response?.arrayBuffer();
        if (!response?.ok) failed++;
      }),
    );
  } while (!(await Promise.race([ended, pause(100, false)])));
  return { longest: Math.round(Math.max(...(await Promise.all(answers)))), failed };
}
