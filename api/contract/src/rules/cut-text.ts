/**
 * One character as a reader counts it: a flag, or anything with what joins it, such as the next consonant of an Indic
 * conjunct, the next part of an emoji, or a mark. Not `Intl.Segmenter`: Firefox had none before 125, and its answers
 * differ between versions, while a server and a browser must cut in the same place.
 */
const CHARACTER =
  /\r\n|\p{RI}{2}|.(?:[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\u200d?\p{Lo}|\u200d\p{Extended_Pictographic}|[\p{Grapheme_Extend}\p{Mc}\p{Emoji_Modifier}]|\u200d)*/gsu;

/** The first `length` characters as a reader counts them, with `ending` if there were more. Splits no emoji or cluster. */
export function cutText(text: string, length: number, ending = '…'): string {
  if (text.length <= length) return text;
  let count = 0;
  for (const { index } of text.matchAll(CHARACTER)) {
    if (count++ === length) return text.slice(0, index) + ending;
  }
  return text;
}
