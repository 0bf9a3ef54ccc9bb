import pLimit from 'p-limit';

export interface LineLimits {
  atOnce: number;
  mostWaiting: number;
}

/** Runs the work in its turn, or gives undefined at once when the line is full. */
export type Line = <Result>(work: () => Result | PromiseLike<Result>) => Promise<Result> | undefined;

/** Work that anyone can ask for without end waits in a line of its own, so that a flood of it delays only its like. */
export function createLine({ atOnce, mostWaiting }: LineLimits): Line {
  const limit = pLimit(atOnce);
  return (work) => (limit.pendingCount < mostWaiting ? limit(work) : undefined);
}

export function lineIsFull({ mostWaiting }: LineLimits): string {
  return `${mostWaiting} others are waiting for their turn. Please try again in a moment.`;
}
