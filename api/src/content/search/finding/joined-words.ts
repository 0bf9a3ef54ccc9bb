// People leave out spaces: "wifi", "burpsuite", "ethicalhackingcourse".

const LONGEST = 30;
const MOST_PARTS = 4;

/** Every run of letters in a word, among which are the words that it may be made of. */
export function runsIn(word: string): string[] {
  if (word.length < 4 || word.length > LONGEST || !/^[a-z\p{Script=Devanagari}]+$/u.test(word)) return [];
  const places = Array.from({ length: word.length + 1 }, (_, at) => at);
  return places
    .flatMap((start) => places.slice(start + 1).map((end) => word.slice(start, end)))
    .filter((run) => run !== word);
}

/** The ways to cut a word into the fewest of the `known` ones. Only its first part may be one letter, as in e-mail. */
export function partings(word: string, known: Set<string>): string[][] {
  function cut(rest: string, parts: number): string[][] {
    if (parts === 1) return rest.length > 1 && known.has(rest) ? [[rest]] : [];
    return Array.from({ length: rest.length - 1 }, (_, at) => rest.slice(0, at + 1))
      .filter((start) => known.has(start) && (start.length > 1 || rest === word))
      .flatMap((start) => cut(rest.slice(start.length), parts - 1).map((others) => [start, ...others]));
  }
  for (let parts = 2; parts <= Math.min(MOST_PARTS, word.length / 2) && word.length <= LONGEST; parts++) {
    const ways = cut(word, parts);
    if (ways.length > 0) return ways.slice(0, 3);
  }
  return [];
}
