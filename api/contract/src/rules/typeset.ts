// A PDF has no fallback font, so text that mixes Latin, ₹ and Devanagari is cut into runs, and wrapped here.

/** The words of a line that are in one font, whose name is the face's followed by `script`. */
export interface Run {
  text: string;
  script: '' | 'Extended' | 'Devanagari';
}

function scriptOf(character: string): Run['script'] {
  if (/\p{Script_Extensions=Devanagari}|\p{Join_Control}|₹/u.test(character)) return 'Devanagari';
  return /[\u0100-\u02AF\u1E00-\u1EFF]/u.test(character) ? 'Extended' : '';
}

export function runsOf(line: string): Run[] {
  const runs: Run[] = [];
  for (const character of line) {
    const script = scriptOf(character);
    const last = runs.at(-1);
    if (last?.script === script) last.text += character;
    else runs.push({ text: character, script });
  }
  return runs;
}

const LETTERS = new Intl.Segmenter();

/** Breaks between words, and inside a word only if it is wider than a line. Emoji, which no font here has, are left out. */
export function wrap(text: string, width: number, widthOf: (piece: string) => number): string[] {
  const words =
    text
      .normalize()
      .replace(/\p{Emoji_Presentation}|\uFE0F/gu, '')
      .match(/\S+/g) ?? [];
  const pieces = words.flatMap((word) =>
    widthOf(word) > width ? Array.from(LETTERS.segment(`${word} `), ({ segment }) => segment) : `${word} `,
  );
  const lines: string[] = [];
  let used = Infinity;
  for (const piece of pieces) {
    if (piece !== ' ' && used + widthOf(piece.trim()) > width) {
      lines.push('');
      used = 0;
    }
    lines[lines.length - 1] += piece;
    used += widthOf(piece);
  }
  return lines.map((line) => line.trim());
}
