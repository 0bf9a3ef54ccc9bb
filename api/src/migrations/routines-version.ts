// Written by `npm run schema`. In a merge, keep the higher number and run that again.
export const ROUTINES_VERSION = { number: 8, digest: '7a30c9e8f40e42a4' };
