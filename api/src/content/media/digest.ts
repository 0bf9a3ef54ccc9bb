import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { Part } from './tables';

/** A picture's widest part, or the only one of a PDF or a video. */
export function mainPart<Stored extends Part>(parts: Stored[]): Stored {
  const main = parts.findLast(({ size }) => size) ?? parts[0];
  if (!main) throw new Error('A file has no parts.');
  return main;
}

/** It is taken of what is stored, and not of what was sent, since a picture's original is not kept. */
export async function digestOf(content: Readable): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of content) hash.update(chunk);
  return hash.digest('hex');
}
