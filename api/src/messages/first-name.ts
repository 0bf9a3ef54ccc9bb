const TITLE = /^(mr|mrs|ms|miss|dr|prof|er|adv|shri|sri|smt|md|mohd|श्री|श्रीमती|डॉ)\.?$/iu;
const STANDS_IN = /^(no name given|indiamart buyer)$/i;

/** Empty when there is none: a name may be a phone number, an address or a sender's stand-in. */
export function firstNameOf(name: string): string {
  if (STANDS_IN.test(name)) return '';
  const words = name.split(/[\s,]+/).filter((word) => !TITLE.test(word));
  return words.find((word) => /^\p{L}[\p{L}\p{M}\p{Join_Control}'’-]{1,39}$/u.test(word)) ?? '';
}
