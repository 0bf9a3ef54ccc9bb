import type { SendOutcome } from '@parkota/api-contract';

export interface Outcome extends SendOutcome {
  /** Nothing was tried, because the channel is paused. */
  isHeld?: boolean;
  /** The recipient was refused for good, so another try would be no use. */
  isFinal?: boolean;
}

/** Why something was not sent, in words for the owner. */
export class NotSent extends Error {
  constructor(
    message: string,
    readonly how: Pick<Outcome, 'isHeld' | 'isFinal'> = {},
  ) {
    super(message);
  }
}

/** `sending` resolves to a remark or null, and throws when it did not go. */
export function outcomeOf(sending: Promise<string | null>): Promise<Outcome> {
  return sending.then(
    (problem) => ({ sent: true, problem }),
    (error: Error) => ({
      sent: false,
      problem: error.message.replaceAll('\0', '').slice(0, 500),
      ...(error instanceof NotSent && error.how),
    }),
  );
}
