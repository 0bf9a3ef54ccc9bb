// Written by `npm run schema`. In a merge, keep the higher number and run that again.
export const ROUTINES_VERSION = { number: 9, digest: '81a8969d16bfaf54' };
