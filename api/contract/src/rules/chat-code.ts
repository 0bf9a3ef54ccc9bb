// The short code at the end of a chat that begins on the site. The browser and the API each work it out, so a tap
// waits for nothing. Everyone who reaches a page by the same source and campaign has the same code.

/** No vowels, so that it spells no word, and no two characters that look alike. */
export const CODE_CHARACTERS = '23456789BCDFGHJKMNPQRSTVWXZ';
export const CODE_LENGTH = 6;

export const GOOGLE_CLICK = /[?&](gclid|gbraid|wbraid)=[^&#]/;

type WayIn = { page: string } & Partial<
  Record<'landingPage' | 'referrer' | 'utm_source' | 'utm_campaign', string>
>;

/** A click's id is about one person, so only the fact that there was one goes in. Of the referrer, only its host does. */
export function chatCodeOf({ page, landingPage = '', referrer, utm_source, utm_campaign }: WayIn): string {
  const source = GOOGLE_CLICK.test(landingPage) || utm_source || referrer?.split('/')[2];
  // FNV-1a, of 32 bits.
  let hash = 0x811c9dc5;
  for (const character of [page, source, utm_campaign].join('\n'))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193) >>> 0;
  let code = '';
  for (; code.length < CODE_LENGTH; hash = Math.floor(hash / CODE_CHARACTERS.length))
    code += CODE_CHARACTERS.charAt(hash % CODE_CHARACTERS.length);
  return code;
}
