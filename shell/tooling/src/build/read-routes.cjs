// A worker thread that runs a section's Node build as the shell will. What that code starts ends with the thread.
const { parentPort, workerData } = require('node:worker_threads');

/** @type {{ loadRelease(release: { name: string, entryFile: string }): Promise<import('@parkota/contract').Section> }} */
const renderer = require(workerData.rendererFile);

/**
 * @param {import('@parkota/contract').PageRoute['page']} load
 * @param {string} subject
 * @param {string} name
 */
async function sourceFileOf(load, subject, name) {
  /** @type {{ page?: unknown, sourceFile?: string }} */
  const { page, sourceFile } = await load().catch((/** @type {unknown} */ error) => {
    throw new Error(`The page of ${name} threw as it was imported: ${String(error)}`);
  });
  if (page && sourceFile) return sourceFile;
  throw new Error(`${subject} must import a file named *-page.tsx that exports \`page\`.`);
}

/** @param {import('@parkota/contract').KindEntry} entry */
async function describeKind({ name, define, page, query }) {
  const { kind } = await define();
  if (!kind) throw new Error(`The kind "${name}" must import a file that exports \`kind\`.`);
  const sourceFile = page && (await sourceFileOf(page, `The kind "${name}"`, name));
  return { ...kind, name, hasPage: Boolean(page), query, sourceFile };
}

/** @param {import('@parkota/contract').Route} route */
async function describe(route) {
  if ('redirect' in route) return { kind: 'redirect', ...route };
  if ('resource' in route) return { kind: 'resource', ...route };
  const sourceFile = await sourceFileOf(route.page, `The route ${route.path}`, route.path);
  return { kind: 'page', ...route, hasSitemap: Boolean(route.sitemap), sourceFile };
}

/** @param {{ name: string, entryFile: string }} release */
async function read(release) {
  const { routes, kinds = [], navigation = [], apiVersion } = await renderer.loadRelease(release);
  // As JSON, which leaves out the functions that could not cross to another thread.
  parentPort?.postMessage(
    JSON.stringify({
      routes: await Promise.all(routes.map(describe)),
      kinds: await Promise.all(kinds.map(describeKind)),
      navigation,
      apiVersion,
    }),
  );
}

// A rejection ends the thread, and reaches the build as its error.
void read(workerData.release);
