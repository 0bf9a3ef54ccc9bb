// Jest's own runner, with one difference: a file that starts the API is loaded by Node itself.
// In jest's sandbox each such file would load the API and its packages anew, which takes longer than its tests.
// So the files of one worker share their modules: a test puts back what it changes in them.
// A file that mocks a module imports test-api with `await import()`, and so stays in the sandbox.
const { readFileSync } = require('node:fs');
const { register } = require('node:module');
const { pathToFileURL } = require('node:url');
const { default: runWithCircus } = require('jest-circus/runner');

const STARTS_API = /from '.*\/testing\/test-api'/;
let prepared;

async function prepareImports() {
  const globals = await import('./globals.js');
  (await import('tsx/esm/api')).register();
  register('./resolve-globals.js', pathToFileURL(__filename));
  return globals;
}

/** Circus holds the state of one test file in its module, and its listeners in a global. */
function loadCircusAnew(path) {
  delete require.cache[path];
  delete globalThis[Symbol.for('EVENT_HANDLERS')];
  return require(path);
}

module.exports = async (globalConfig, config, environment, sandbox, testPath, send) => {
  if (!STARTS_API.test(readFileSync(testPath, 'utf8')))
    return runWithCircus(globalConfig, config, environment, sandbox, testPath, send);

  const { setGlobals } = await (prepared ??= prepareImports());
  const mocker = environment.moduleMocker;
  const runtime = {
    requireInternalModule: loadCircusAnew,
    requireModule: require,
    setGlobalsForRuntime: (globals) => setGlobals({ ...globals, jest: mocker }),
    unstable_shouldLoadAsEsm: () => true,
    unstable_importModule: (path) => import(pathToFileURL(path)),
    enterTestCode() {},
    leaveTestCode() {},
  };
  // Jest sets its own for each file, and that knows only the source maps of the sandbox.
  Error.prepareStackTrace = undefined;
  const ownConsole = console;
  globalThis.console = environment.global.console;
  try {
    return await runWithCircus(globalConfig, config, environment, runtime, testPath, send);
  } finally {
    mocker.restoreAllMocks();
    globalThis.console = ownConsole;
  }
};
