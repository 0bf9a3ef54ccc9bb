import { storable } from '../../leads/intake/read-enquiry';

/** Fit to be stored, and of at most so many characters as the database counts them. */
export const cut = (text: string, most: number): string =>
  Array.from(storable(text).slice(0, most * 2))
    .slice(0, most)
    .join('');
