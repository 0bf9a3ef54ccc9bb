import { STAND_IN, TITLE } from './names';

const [title, standIn] = [new RegExp(TITLE, 'iu'), new RegExp(STAND_IN, 'iu')];

/** One letter with its marks, as in "K." or "के.", or a rank. Before a dot, none of these is a name. */
const SHORTENED =
  /^(\p{L}\p{M}*|एस|एम|एन|एल|आर|प्रो|capt|col|lt|maj|brig|gen|pt|rev|fr|mx|sh|engg?r?|asst|late)$/iu;
const WEB_ADDRESS = /^www\.|:\/\/|\.(com|in|net|org)\b/i;
const NAME = /^\p{L}[\p{L}\p{M}\p{Join_Control}'’-]{1,39}$/u;

/** Empty when there is none: a name may be a phone number, an address or a sender's stand-in. */
export function firstNameOf(name: string): string {
  if (standIn.test(name)) return '';
  // A dot ends a word, with or without a space after it.
  const words = name
    .split(/[\s,()]+/)
    .filter((word) => !WEB_ADDRESS.test(word))
    .flatMap((word) => word.split(/(?<=[.॰])/));
  for (const word of words) {
    const bare = word.replace(/[.॰]$/, '');
    if (NAME.test(bare) && !title.test(bare) && !(bare !== word && SHORTENED.test(bare))) return bare;
  }
  return '';
}
