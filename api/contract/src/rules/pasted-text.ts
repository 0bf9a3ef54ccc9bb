/** Word draws bullets from its symbol fonts, and copies them as characters that mean nothing anywhere else. */
const WORD_BULLET = /^([ \t]*)[\uf020-\uf0ff][ \t]*/gm;

export function mendPastedBullets(text: string, bullet = '•'): string {
  return text.replace(WORD_BULLET, `$1${bullet} `);
}

/** Half an emoji, left by a program that cut the text, is more than a JSON column can hold. */
export function tidyText(text: string): string {
  return mendPastedBullets(text)
    .trim()
    .replace(/\p{Cs}/gu, '\ufffd');
}
