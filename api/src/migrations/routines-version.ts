// Written by `npm run schema`. In a merge, keep the higher number and run that again.
export const ROUTINES_VERSION = { number: 11, digest: 'a4cff03c73cf9d27' };
