import { setTimeout as pause } from 'node:timers/promises';
import type { Priority } from '../pool';

/** How long a caller lets those who came later go first. Not for ever, or a burst of enquiries would stop the pages. */
const LONGEST_WAIT_MS: Record<Priority, number> = { urgent: 0, usual: 200, low: 200 };

/**
 * A request's next query follows its last within a lull, so long work lets it finish: but for no longer than its own last
 * turn took. Both grow with that turn, or on a slow machine the requests that it kept waiting would never catch up.
 */
const lullAfter = (turnMs: number): { quiet: number; longest: number } => ({
  quiet: Math.max(3, turnMs / 15),
  longest: Math.max(30, turnMs),
});

/** Gives one thing to one caller at a time. Resolves to the function that hands it on. */
export function createTurns(): (priority: Priority) => Promise<() => void> {
  const waiting: { priority: Priority; due: number; begin: () => void }[] = [];
  let holder: Priority | undefined;
  let othersLastSeen = -Infinity;
  let begunAt = 0;
  let lastLongTurnMs = 0;

  function handOn(): void {
    if (holder === 'low') lastLongTurnMs = performance.now() - begunAt;
    else othersLastSeen = performance.now();
    holder = undefined;
    waiting.shift()?.begin();
  }

  async function lull(): Promise<void> {
    const { quiet, longest } = lullAfter(lastLongTurnMs);
    const end = performance.now() + longest;
    const isQuiet = (): boolean => !holder && performance.now() - othersLastSeen > quiet;
    while (!isQuiet() && performance.now() < end) await pause(1);
  }

  return async (priority) => {
    if (priority === 'low') await lull();
    return new Promise((resolve) => {
      function begin(): void {
        holder = priority;
        begunAt = performance.now();
        resolve(handOn);
      }
      if (!holder) return begin();
      const due = performance.now() + LONGEST_WAIT_MS[priority];
      const byDue = waiting.findLastIndex((other) => other.due <= due) + 1;
      // However many are overdue, an enquiry lets only one of them go first.
      const last =
        priority === 'urgent' ? waiting.findLastIndex((other) => other.priority === priority) + 2 : Infinity;
      waiting.splice(Math.min(byDue, last), 0, { priority, due, begin });
    });
  };
}
