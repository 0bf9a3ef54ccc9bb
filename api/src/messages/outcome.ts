import type { SendOutcome } from '@parkota/api-contract';
import { Postponed } from '../platform/jobs/job';

export interface Outcome extends SendOutcome {
  /** The channel is paused, or its turn has not come. It waits so long, and has not failed. */
  waitSeconds?: number;
  /** The recipient was refused for good, so another try would be no use. */
  isFinal?: boolean;
}

/** Why something was not sent, in words for the owner. */
export class NotSent extends Error {
  constructor(
    message: string,
    readonly how: Pick<Outcome, 'waitSeconds' | 'isFinal'> = {},
  ) {
    super(message);
  }
}

/** `sending` resolves to a remark or null, and throws when it did not go. */
export function outcomeOf(sending: Promise<string | null>): Promise<Outcome> {
  return sending.then(
    (problem) => ({ sent: true, problem }),
    (error: Error) => {
      if (error instanceof Postponed) throw error;
      return {
        sent: false,
        problem: error.message.replaceAll('\0', '').slice(0, 500),
        ...(error instanceof NotSent && error.how),
      };
    },
  );
}
