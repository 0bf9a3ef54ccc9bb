// Written by `npm run schema`. In a merge, keep the higher number and run that again.
export const ROUTINES_VERSION = { number: 7, digest: 'a6c442ecc3a1fbec' };
