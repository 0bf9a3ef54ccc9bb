// `@jest/globals` exists only in jest's sandbox.
export const resolve = (specifier, context, next) =>
  next(specifier === '@jest/globals' ? new URL('globals.js', import.meta.url).href : specifier, context);
