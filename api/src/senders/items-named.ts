interface Item {
  slug: string;
  name: string;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/**
 * The courses and services that a sender's words name best. A directory has its own titles, so the first two words of
 * a name are enough: "PCI DSS audits" is about PCI DSS Assessment.
 */
export function itemsNamedIn(text: string, catalogue: Item[]): Item[] {
  const said = ` ${wordsOf(text).join(' ')} `;

  function wordsMatched({ slug, name }: Item): number {
    if (said.trim() === wordsOf(slug).join(' ')) return Infinity;
    const words = wordsOf(name);
    const count =
      words.findLastIndex((_, last) => said.includes(` ${words.slice(0, last + 1).join(' ')} `)) + 1;
    return count >= Math.min(words.length, 2) ? count : 0;
  }
  const best = Math.max(1, ...catalogue.map(wordsMatched));
  return catalogue.filter((item) => wordsMatched(item) === best);
}
