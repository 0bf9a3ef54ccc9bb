import { createLine, lineIsFull, type Line } from '@parkota/api-contract/rules/line';
import type { PageTarget } from '@parkota/contract/shell';
import { createAnswer, type Answer } from './answer';

const LIMITS = { atOnce: 8, mostWaiting: 1000 };

export const TOO_MANY: Answer = createAnswer(
  429,
  { 'content-type': 'text/plain; charset=utf-8', 'retry-after': '5' },
  lineIsFull(LIMITS),
);

/** For share pictures, whose lettering holds the serving thread for a moment. */
export const createDrawingLine = (): Line => createLine({ ...LIMITS, atOnce: 1 });

/**
 * A visitor can invent parameters and queries without end, and each is a render. So each route has a line, and its
 * queries another: a flood of searches delays only searches, and no worker is given more than it can do in time.
 */
export class RenderLines {
  readonly #lines = new Map<string, Line>();

  of({ section, route, query, document }: PageTarget): Line {
    const key = `${section} ${document?.kind ?? route} ${Object.keys(query).length > 0}`;
    const line = this.#lines.get(key) ?? createLine(LIMITS);
    this.#lines.set(key, line);
    return line;
  }
}
