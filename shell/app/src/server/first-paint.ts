// Styles that matter only in a visit's first second.

/** Where ranges overlap, the last one counts. */
const RANGES = ['U+0-10FFFF', 'U+61-7A', 'U+20'];

/** `percents` are, for each range, the width of the site's headings in Bricolage to their width in this font. */
function standIn(name: string, localNames: string[], percents: number[]): string[] {
  const source = localNames.map((local) => `local('${local}')`).join();
  return percents.map((percent, index) => {
    const share = (ofEm: number): string => `${((ofEm * 10_000) / percent).toFixed(1)}%`;
    return `@font-face {
      font-family: '${name} as Bricolage'; font-weight: 200 800; src: ${source}; unicode-range: ${RANGES[index]};
      size-adjust: ${percent}%; ascent-override: ${share(0.93)}; descent-override: ${share(0.27)}; line-gap-override: 0%;
    }`;
  });
}

/** Fonts of the device, drawn to take the room that Bricolage will, so that nothing moves when that arrives. */
export const STAND_IN_FONTS = [
  ...standIn('Arial', ['Arial Bold', 'Arial-BoldMT', 'Liberation Sans Bold'], [98, 104.2, 82.8]),
  ...standIn('Roboto', ['Roboto Bold', 'Roboto-Bold', 'Roboto'], [104, 110.2, 92]),
].join('');

/**
 * A slow phone paints a third sooner when it lays out only the bands that are in view. The others follow one by one,
 * so that a moment later the page is an ordinary one. So too for a page that a link has led to. Not when the address
 * names a part of it, and only where scroll anchoring keeps the view still as the guessed heights become real.
 */
export const FIRST_SCREEN_FIRST = `
  @media (scripting: enabled) { @supports (overflow-anchor: auto) {
    html:not([data-hydrated], [data-returning], :has(:target)) :is(main > section ~ section, #root > footer),
    html[data-arriving] main > section ~ section {
      content-visibility: auto; contain-intrinsic-block-size: 900px;
      animation: lay-out 0s .3s forwards; animation-delay: calc(sibling-index() * 90ms);
    }
  } }
  @keyframes lay-out { to { content-visibility: visible; } }`;
