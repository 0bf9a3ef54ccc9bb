import type { Site } from '@parkota/contract';

/** A longer name is set smaller, on up to three lines. */
export const LONG_NAME = 20;
export const WIDEST_LOGO = 96;
export const LOGO_HEIGHT = 32;

/** The width of a bold letter, in ems. Capitals, and other scripts, are given more. */
const widthOf = (text: string): number =>
  0.56 * text.length + 0.16 * (text.match(/[A-Z@mw]|[^ -~]/g)?.length ?? 0);

/** The pixels that the name needs on a phone, so that none of its words is broken or cut off. */
export function roomForName(name: string): number {
  const [size, lines] = name.length > LONG_NAME ? [13, 3] : [19, 2];
  const words = name.split(/\s+/).map(widthOf);
  function linesAt(room: number): number {
    let [count, used] = [0, Infinity];
    for (const word of words)
      [count, used] = used + 0.25 + word > room ? [count + 1, word] : [count, used + 0.25 + word];
    return count;
  }
  let room = Math.max(...words);
  while (linesAt(room) > lines) room += 0.5;
  return Math.ceil(room * size);
}

/** The pixels that `Brand` needs on a phone. */
export function roomForBrand({
  name,
  logo,
  logoStandsAlone,
}: Pick<Site, 'name' | 'logo' | 'logoStandsAlone'>): number {
  const width = logo ? (LOGO_HEIGHT * logo.width) / logo.height : 28;
  if (logo && logoStandsAlone) return Math.ceil(Math.min(width, 140));
  return Math.ceil(Math.min(width, WIDEST_LOGO)) + 8 + roomForName(name);
}
