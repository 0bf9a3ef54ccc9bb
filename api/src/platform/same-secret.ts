import { createHash, timingSafeEqual } from 'node:crypto';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Takes as long whether or not a guess is close. */
export function isSameSecret(given: string, own: string): boolean {
  return timingSafeEqual(digest(given), digest(own));
}
