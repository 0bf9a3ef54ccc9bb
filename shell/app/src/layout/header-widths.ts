import type { Site } from '@parkota/contract';
import type { Frame } from '@parkota/contract/shell';
import { roomForBrand } from '@parkota/kit';

/** The least width of screen at which each part stands in the bar. Below it, the part is behind the menu's button. */
export interface HeaderWidths {
  button: number;
  search: number;
  menu: number;
}

/** In pixels. `margins` includes the gaps, and on a phone the menu's button. */
const PHONE = { margins: 76, buttonPadding: 35 };
const WIDE = { margins: 148, buttonPadding: 55, least: 1024, most: 1336, nameScale: 1.21 };
const [LETTER, SEARCH, GROUP_PADDING] = [9, 48, 45];
const [TABLET, NEVER] = [768, 99_999];

/** Worked out from the words, so that the header is right before any script has loaded. The name gives way last,
 * and the link to the other language never does. */
export function headerWidths(site: Site, { menu, button }: Frame, languageLink = 0): HeaderWidths {
  const brand = roomForBrand(site);
  const withButton = (padding: number): number => (button ? padding + LETTER * button.label.length : 0);
  const narrow = brand + languageLink + PHONE.margins + withButton(PHONE.buttonPadding);
  const groups = menu.reduce((sum, { label }) => sum + GROUP_PADDING + LETTER * label.length, 0);
  const wide =
    Math.ceil(brand * WIDE.nameScale) +
    WIDE.margins +
    withButton(WIDE.buttonPadding) +
    languageLink +
    SEARCH +
    groups;
  return {
    button: menu.length > 0 ? Math.min(narrow, TABLET) : 0,
    search: Math.min(narrow + SEARCH, TABLET),
    menu: wide > WIDE.most ? NEVER : Math.max(wide, WIDE.least),
  };
}

export const from = (width: number): string => `@media (min-width: ${width}px)`;
export const below = (width: number): string => `@media not all and (min-width: ${width}px)`;
