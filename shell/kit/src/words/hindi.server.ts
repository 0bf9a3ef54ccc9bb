import type { WordTable } from '@parkota/contract';

/** The Hindi of the kit's own fixed words. The shell gives it to every Hindi page. */
export const words: WordTable[] = [];
