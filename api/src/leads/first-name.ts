import { STAND_IN, TITLE } from './names';

const [title, standIn] = [new RegExp(TITLE, 'iu'), new RegExp(STAND_IN, 'iu')];

/** Empty when there is none: a name may be a phone number, an address or a sender's stand-in. */
export function firstNameOf(name: string): string {
  if (standIn.test(name)) return '';
  const words = name.split(/[\s,]+/).filter((word) => !title.test(word.replace(/\.$/, '')));
  return words.find((word) => /^\p{L}[\p{L}\p{M}\p{Join_Control}'’-]{1,39}$/u.test(word)) ?? '';
}
