interface Item {
  slug: string;
  name: string;
}

/** Words that say how something is sold, asked for or taught, and not what it is about. */
const GENERAL = new Set(
  `training trainings course courses class classes coaching diploma certification certificate certified program programs
  programme workshop institute institutes centre centres center centers academy service services provider providers
  consultant consultants consultancy company companies assessment assessments audit audits batch fee fees syllabus details
  online offline weekend corporate professional basic advanced best top cyber information it staff employees students
  beginners developers i we am are is a an the this your and or of for in on at about near me need needs want join
  interested looking require required requirement enquiry please`.split(/\s+/),
);

const BETWEEN_PHRASES = /[,;:|/()\n.?!]|\s[-–]\s/;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const tells = (word: string | undefined): boolean => word !== undefined && !GENERAL.has(word);

/** How many of a name's first words a phrase has from `start`, unless the words around them make it something else. */
function wordsMatchedAt(phrase: string[], start: number, name: string): number {
  const words = wordsOf(name);
  const differs = words.findIndex((word, at) => word !== phrase[start + at]);
  const count = differs < 0 ? words.length : differs;
  if (count < Math.min(words.length, 2)) return 0;
  const [before, next, afterNext] = [phrase[start - 1], phrase[start + count], phrase[start + count + 1]];
  // "Web application development" is not Web Application Security.
  if (words.slice(count).some(tells) && tells(next)) return 0;
  // "CCTV security training" and "security training for guards" are not Security Training. An acronym has one meaning.
  const isBroad = count > 1 && words.slice(0, count).filter(tells).length < 2 && !/^[A-Z]{3}/.test(name);
  return isBroad && (tells(before) || (next === 'for' && tells(afterNext))) ? 0 : count;
}

/**
 * The courses and services that a sender's words name best. A directory has its own titles, so the first two words of
 * a name are enough: "PCI DSS audits" is about PCI DSS Assessment.
 */
export function itemsNamedIn<One extends Item>(text: string, catalogue: One[]): One[] {
  const lines = text.split('\n').map((line) => wordsOf(line).join(' '));
  const phrases = text.split(BETWEEN_PHRASES).map(wordsOf);
  const whole = wordsOf(text);

  function wordsMatched({ slug, name }: Item): number {
    if (lines.includes(wordsOf(slug).join(' '))) return Infinity;
    const [first] = wordsOf(name);
    // A name may itself hold what parts phrases, as "Node.js" does.
    const searched = BETWEEN_PHRASES.test(name) ? [whole] : phrases;
    const counts = searched.flatMap((phrase) =>
      phrase.flatMap((word, start) => (word === first ? wordsMatchedAt(phrase, start, name) : [])),
    );
    return Math.max(0, ...counts);
  }
  const matched = catalogue.map(wordsMatched);
  const best = Math.max(1, ...matched);
  return catalogue.filter((_, at) => matched[at] === best);
}
