// What `@jest/globals` gives to a file that runner.cjs loads outside the sandbox. `jest` has mocks, but no fake timers.
export let afterAll, afterEach, beforeAll, beforeEach, describe, expect, jest, test;

export function setGlobals(globals) {
  ({ afterAll, afterEach, beforeAll, beforeEach, describe, expect, jest, test } = globals);
}
