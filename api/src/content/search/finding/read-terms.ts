// From what was typed to what a page may have in its place.
import type { Db } from '../../../platform/db/schema';
import { isDevanagari, wordsOf } from '../words';
import { partings, runsIn } from './joined-words';
import { readForms, readKnown, readNeighbours, type Forms } from './site-words';
import { likelyMeant, perhapsMeant } from './typing-errors';
import { isShopping, SMALL_WORDS, synonymsOf } from './vocabulary';

const MOST_TERMS = 10;

/** How much a match counts, by how it was reached. */
const TRUST = { typed: 1, mended: 0.9, part: 0.75, synonym: 0.5, beginning: 0.4, guess: 0.25 };

/** One way for a page to have a typed word. */
export interface Reading {
  /** Words that stand side by side, each as the forms that it may take. */
  phrase: string[][];
  trust: number;
  /** The word that is taken to be meant, where the typed one looks like an error. */
  guess?: string;
}

export interface Term {
  typed: string;
  /** False for a word that a result may lack. */
  isNeeded: boolean;
  /** How many sources have it. */
  uses: number;
  readings: Reading[];
}

interface Typed {
  word: string;
  isKnown: boolean;
  guesses: string[];
  parted: string[][];
}

/** "After 12th" says who is asking, and not what for. */
const SCHOOL_YEARS = /\b(class\s*1[02](\s*th)?|1[02]\s*(th|vi|वीं)|10\s*\+\s*2)(?![a-z])(\s*pass)?/gi;

async function lookUp(db: Db, words: string[], doubtsAll: boolean): Promise<Typed[]> {
  const isListed = (word: string): boolean =>
    SMALL_WORDS.has(word) || isShopping(word) || synonymsOf(word).length > 0;
  const open = words.filter((word) => !isListed(word) && word.length > 3);
  const forms = await readForms(db, words);
  const neighbours = await readNeighbours(db, open);
  const known = await readKnown(db, words.flatMap(runsIn));
  return words.map((word) => {
    const uses = doubtsAll ? undefined : forms.get(word)?.uses;
    const near = neighbours.filter(({ typed }) => typed === word);
    const guesses = uses ? perhapsMeant(word, uses, near) : likelyMeant(word, near);
    return { word, isKnown: uses !== undefined || isListed(word), guesses, parted: partings(word, known) };
  });
}

const meantBy = ({ word, isKnown, guesses }: Typed): string => (isKnown ? word : (guesses[0] ?? word));

type Way = Omit<Reading, 'phrase'> & { words: string[] };

function waysOf(typed: Typed, joined: string[]): Way[] {
  const { word, isKnown, guesses, parted } = typed;
  const ifKnown = isDevanagari(word) ? TRUST.synonym : TRUST.guess;
  const trust = isKnown ? ifKnown : TRUST.mended;
  const subjects = isKnown ? [] : parted.map((parts) => parts.filter((part) => !isShopping(part)));
  return [
    ...[[word], ...parted, ...joined.map((one) => [one])].map((words) => ({ words, trust: TRUST.typed })),
    ...subjects.filter((words) => words.join('').length > 2).map((words) => ({ words, trust: TRUST.part })),
    ...guesses.map((guess) => ({
      words: [guess],
      trust,
      guess: isKnown || isDevanagari(guess) !== isDevanagari(word) ? undefined : guess,
    })),
    ...[meantBy(typed), ...joined].flatMap(synonymsOf).map((words) => ({ words, trust: TRUST.synonym })),
  ];
}

function toTerm(typed: Typed, ways: Way[], forms: Map<string, Forms>): Term {
  const { word } = typed;
  const possible = ways.filter(({ words }) => words.every((one) => forms.has(one)));
  const readings: Reading[] = possible.map(({ words, ...way }) => ({
    ...way,
    phrase: words.map((one) => forms.get(one)?.words ?? []),
  }));
  if (/^\D{4}/.test(word)) readings.push({ phrase: [[`${word}:*`]], trust: TRUST.beginning });
  const uses = Math.min(...(possible[0]?.words.map((one) => forms.get(one)?.uses ?? 1) ?? [1]));
  return { typed: word, isNeeded: !isShopping(meantBy(typed)), uses, readings };
}

/** With `doubtsAll`, a word may be a typing error although the site has it. */
export async function readTerms(db: Db, q: string, doubtsAll = false): Promise<Term[]> {
  const [asked, whole] = [wordsOf(q.replace(SCHOOL_YEARS, ' ')), wordsOf(q)];
  const words = asked.length > 0 ? asked : whole;
  const isTelling = (word: string): boolean => !SMALL_WORDS.has(word);
  const kept = words.some(isTelling) ? words.filter(isTelling) : words;
  const chosen = [...new Set(kept)].slice(0, MOST_TERMS);
  if (chosen.length === 0) return [];
  const looked = await lookUp(db, chosen, doubtsAll);

  // A page may have as one word what was typed as two: "ransom ware", "e-mail", "syber security".
  const meant = words.map((word) => looked.filter((typed) => typed.word === word).map(meantBy)[0] ?? word);
  const joinedWith = (word: string): string[] => {
    const at = words.indexOf(word);
    const pairs = [words, meant].flatMap((all) => [
      all.slice(Math.max(at - 1, 0), at + 1),
      all.slice(at, at + 2),
    ]);
    const joined = pairs.filter((pair) => pair.length === 2).map((pair) => pair.join(''));
    return [...new Set(joined)];
  };
  const ways = looked.map((typed) => ({ typed, all: waysOf(typed, joinedWith(typed.word)) }));
  const forms = await readForms(
    db,
    ways.flatMap(({ all }) => all.flatMap((way) => way.words)),
  );
  const terms = ways.map(({ typed, all }) => toTerm(typed, all, forms));
  return terms.some(({ isNeeded }) => isNeeded) ? terms : terms.map((term) => ({ ...term, isNeeded: true }));
}
