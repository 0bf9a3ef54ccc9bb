import pLimit from 'p-limit';
import { HttpError } from '../platform/http/errors';

const MOST_PER_ADDRESS = 25;

/** Checking a password takes 19 MB, and one of the four threads that also read files and compress pages. */
const oneAtATime = pLimit(1);
const waiting = new Map<string, number>();

/** An address has only so many places in the line, so that its flood of guesses keeps nobody else from logging in. */
export async function inLoginLine<Result>(address: string, logIn: () => Promise<Result>): Promise<Result> {
  const before = waiting.get(address) ?? 0;
  if (before >= MOST_PER_ADDRESS) {
    throw new HttpError(429, `Too many logins at once from your address: the limit is ${MOST_PER_ADDRESS}.`);
  }
  waiting.set(address, before + 1);
  try {
    return await oneAtATime(logIn);
  } finally {
    const left = (waiting.get(address) ?? 1) - 1;
    if (left > 0) waiting.set(address, left);
    else waiting.delete(address);
  }
}
