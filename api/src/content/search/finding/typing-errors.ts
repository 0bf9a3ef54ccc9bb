import { isDevanagari } from '../words';
import type { Neighbour } from './site-words';

const MOST_GUESSES = 3;

/** How many letters must be added, dropped, changed or swapped with their neighbour to make one word the other. */
function distance(first: string, second: string): number {
  const rows = [Array.from({ length: second.length + 1 }, (_, column) => column)];
  const at = (row: number, column: number): number => rows[row]?.[column] ?? Infinity;
  for (let row = 1; row <= first.length; row++) {
    const line = [row];
    rows.push(line);
    for (let column = 1; column <= second.length; column++) {
      const isSwap = first[row - 1] === second[column - 2] && first[row - 2] === second[column - 1];
      line.push(
        Math.min(
          at(row - 1, column) + 1,
          at(row, column - 1) + 1,
          at(row - 1, column - 1) + Number(first[row - 1] !== second[column - 1]),
          isSwap ? at(row - 2, column - 2) + 1 : Infinity,
        ),
      );
    }
  }
  return at(first.length, second.length);
}

/** How far a neighbour is from what was typed, in letters. Infinity if it cannot be what was meant. */
function remoteness(typed: string, { word, soundsAlike, consonants }: Neighbour): number {
  // Only the sound joins two scripts, and a short word sounds like too many.
  if (isDevanagari(typed) !== isDevanagari(word)) return soundsAlike && consonants > 2 ? 1.5 : Infinity;
  const steps = distance(typed, word);
  // With another digit it is another year or standard, and with one more or less it is a slip.
  if (/^\d/.test(typed)) return steps === 1 && word.length !== typed.length ? 1 : Infinity;
  if (soundsAlike && steps <= typed.length * 0.45) return steps / 2;
  // People seldom get the first letter wrong, unless they drop it or swap it with the second.
  const beginsAlike = word.slice(0, 2).includes(typed.charAt(0));
  return beginsAlike && steps <= (typed.length < 8 ? 1 : 2) ? steps : Infinity;
}

/** What a word that the site lacks may have meant, the likeliest first. */
export function likelyMeant(typed: string, neighbours: Neighbour[]): string[] {
  const near = neighbours
    .map((neighbour) => ({ ...neighbour, steps: remoteness(typed, neighbour) }))
    .filter(({ steps }) => steps < Infinity)
    .toSorted((a, b) => a.steps - b.steps || b.uses - a.uses);
  return near
    .filter(({ steps }) => steps === near[0]?.steps)
    .slice(0, MOST_GUESSES)
    .map(({ word }) => word);
}

/** A word that the site has may still be a typing error, which a post shares, or an English word written in Hindi. */
export function perhapsMeant(typed: string, uses: number, neighbours: Neighbour[]): string[] {
  function isLikely(other: Neighbour): boolean {
    if (isDevanagari(typed)) return !isDevanagari(other.word);
    if (typed.length < 5 || (other.isTypedOnPage && uses > 1)) return false;
    return other.soundsAlike ? other.uses >= uses || !other.isTypedOnPage : other.uses > 3 * uses;
  }
  return likelyMeant(typed, neighbours.filter(isLikely));
}
