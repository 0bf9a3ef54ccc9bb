// Written by `npm run schema`. In a merge, keep the higher number and run that again.
export const ROUTINES_VERSION = { number: 12, digest: 'c327a2e9b4a59b7e' };
