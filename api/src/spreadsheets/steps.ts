import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { ImportRow } from './reading/read-row';

/** Enquiries wait while a step is stored, so it is short. */
const MOST_ROWS = 200;
const MOST_CHARACTERS = 300_000;

export interface StepRow extends ImportRow {
  /** The enquiry of an earlier row that was in the same lead when it was exported. */
  joins?: string;
  /** Many people in the file share its phone. */
  needsWholeName?: boolean;
}

export interface RejectedRow {
  row: number;
  message: string;
  cells: string[];
}

/** What an import stores in one transaction. The rows of one person are in one step, unless they are too many. */
export interface Step {
  rows: StepRow[];
  rejected: RejectedRow[];
}

const compress = (json: string): Uint8Array => deflateRawSync(json, { level: 3 });

export const packStep = (step: Step): Uint8Array => compress(JSON.stringify(step));

/** Cuts rows into steps as they come, and hands each over compressed. */
export class StepPacker {
  #step: Record<keyof Step, string[]> = { rows: [], rejected: [] };
  #characters = 0;

  constructor(private readonly send: (packed: Uint8Array) => void) {}

  add<List extends keyof Step>(list: List, row: Step[List][number]): void {
    const text = JSON.stringify(row);
    this.#characters += text.length;
    if (this.#step[list].push(text) >= MOST_ROWS || this.#characters >= MOST_CHARACTERS) this.flush();
  }

  /** Ends the step if so many more rows would not fit in it. */
  makeRoom(count: number): void {
    if (this.#step.rows.length + count > MOST_ROWS || this.#characters > MOST_CHARACTERS / 2) this.flush();
  }

  flush(): void {
    const { rows, rejected } = this.#step;
    if (this.#characters > 0)
      this.send(compress(`{"rows":[${rows.join()}],"rejected":[${rejected.join()}]}`));
    this.#step = { rows: [], rejected: [] };
    this.#characters = 0;
  }
}

export function unpackStep(packed: Uint8Array): Step {
  const step: Step = JSON.parse(inflateRawSync(packed).toString());
  for (const { enquiry, state } of step.rows) {
    enquiry.createdAt &&= new Date(enquiry.createdAt);
    for (const date of ['followUpAt', 'firstContactAt', 'wonAt'] as const)
      state[date] &&= new Date(state[date]);
  }
  return step;
}
