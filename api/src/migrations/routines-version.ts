// Written by `npm run schema`. In a merge, keep the higher number and run that again.
export const ROUTINES_VERSION = { number: 10, digest: 'f8ce5eb13b89b82b' };
