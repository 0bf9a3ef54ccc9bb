// Texts that are a figure with a unit read as Hindi by themselves, so the figure exists once.

/** For one, and for more. */
const UNITS: Record<string, [string, string]> = {
  minute: ['मिनट', 'मिनट'],
  hour: ['घंटा', 'घंटे'],
  day: ['दिन', 'दिन'],
  week: ['हफ़्ता', 'हफ़्ते'],
  month: ['महीना', 'महीने'],
  year: ['साल', 'साल'],
  seat: ['सीट', 'सीटें'],
};

const COUNTED = /^([\d.,]+)(?: ?(?:to|-|–) ?([\d.,]+))? (minute|hour|day|week|month|year|seat)s?( left)?$/i;

export const BATCH_IS_FULL = 'Full: ask for the waiting list';

/** Undefined for a text that needs a translator. */
export function readInHindi(english: string): string | undefined {
  if (!/\p{Script=Latin}/u.test(english)) return english;
  if (english === BATCH_IS_FULL) return 'बैच भर गया है: वेटिंग लिस्ट के लिए पूछें';
  const [, from, to, unit = '', left] = COUNTED.exec(english) ?? [];
  const name = UNITS[unit.toLowerCase()]?.[from === '1' && !to ? 0 : 1];
  return name && `${from}${to ? ` से ${to}` : ''} ${name}${left ? ' बाकी' : ''}`;
}
