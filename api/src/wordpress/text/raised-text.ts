// Markdown has no raised or lowered text. Unicode's own also serves titles, previews and search results.
import { quoted, type Notes } from './notes';

const FORMS = {
  sup: {
    mark: '^',
    plain: '0123456789+-−=()abcdefghijklmnoprstuvwxyz',
    shown: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ',
  },
  sub: {
    mark: '_',
    plain: '0123456789+-−=()aehijklmnoprstuvx',
    shown: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ',
  },
};

/** These mean the same on the line, as in "21st" and "[3]". */
const SAME_ON_THE_LINE = /^\s*(st|nd|rd|th|[®©™*†‡]*|\[\w+\])\s*$/i;

export function raisedText(name: 'sup' | 'sub', text: string, notes: Notes): string {
  if (SAME_ON_THE_LINE.test(text)) return text;
  if (text === 'TM') return '™';
  const { mark, plain, shown } = FORMS[name];
  const letters = Array.from(text, (letter) =>
    /[\s,]/.test(letter) ? letter : shown[plain.indexOf(letter)],
  );
  if (!letters.includes(undefined)) return letters.join('');
  const written = `${mark}(${text})`;
  notes.add(`${name === 'sup' ? 'Raised' : 'Lowered'} text is now written as ${quoted(written)}.`);
  return written;
}
