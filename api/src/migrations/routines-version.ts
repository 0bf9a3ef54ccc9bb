// Written by `npm run schema`. In a merge, keep the higher number and run that again.
export const ROUTINES_VERSION = { number: 3, digest: 'fd7d2eebcbae39f7' };
