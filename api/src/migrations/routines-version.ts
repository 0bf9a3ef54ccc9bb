// Written by `npm run schema`. In a merge, keep the higher number and run that again.
export const ROUTINES_VERSION = { number: 6, digest: 'f4dd58c27f08f5a0' };
