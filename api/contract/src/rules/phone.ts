export const PHONE_MESSAGE = 'Enter a valid 10-digit phone number';

/** A script's digits stand in a row from its zero, whose code point ends in 6 in India's scripts, else in 0. */
function toAsciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  const zeroEndsInSix = code >= 0x966 && code <= 0xdef;
  return String((code - (zeroEndsInSix ? 6 : 0)) % 16);
}

/** The digits of a phone number, in whichever script they were typed, with a leading `+` kept. */
export function dialDigits(typed: string): string | undefined {
  const bare = typed
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, toAsciiDigit)
    .replace(/[\s\p{P}\p{Cf}\p{DI}−]/gu, '');
  return /^\+?\d+$/.test(bare) ? bare : undefined;
}

/**
 * A phone number in E.164, or undefined when it cannot be one. Without a country code it is Indian, and must come
 * to ten digits once a leading 0 or 91 is set aside. Only the API knows the lengths of other countries' numbers.
 */
export function readPhone(typed: string): string | undefined {
  const digits = dialDigits(typed)?.replace(/^00/, '+') ?? '';
  if (/^\+(?!91)\d{6,16}$/.test(digits)) return digits;
  const national = /^(?:\+910?|0?91|0|910)?([1-9]\d{9})$/.exec(digits)?.[1];
  return national && `+91${national}`;
}
