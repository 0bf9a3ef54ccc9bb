import { once } from 'node:events';
import { join, relative } from 'node:path';
import { Worker } from 'node:worker_threads';
import { kindsSchema, manifestSchema, type Release } from '@parkota/contract/release';
import { CONTRACT_VERSION, EXPOSED_MODULE, NODE_ENTRY } from '@parkota/contract/shell';
import webpack, { type Compilation } from 'webpack';
import { z } from 'zod';
import { ROOT, TaskError } from '../workspace';
import { routerExportsOf } from './shared-imports';
import { builtSharedVersions } from './shared-versions';

const LOAD_TIMEOUT_MS = 30_000;

/** The scripts that the browser fetches to import each lazy module, by the module's file. */
function scriptsByFile({ chunkGroups, moduleGraph, compiler }: Compilation): Map<string, string[]> {
  const scripts = new Map<string, string[]>();
  for (const group of chunkGroups) {
    for (const dependency of group.getBlocks().flatMap((block) => block.dependencies)) {
      const module = moduleGraph.getResolvedModule(dependency);
      if (module instanceof webpack.NormalModule)
        scripts.set(relative(compiler.context, module.resource), group.getFiles());
    }
  }
  return scripts;
}

interface Exported {
  routes: { sourceFile?: string }[];
  kinds: { hasPage: boolean; sourceFile?: string }[];
  navigation: unknown;
  apiVersion: unknown;
}

async function readExported(name: string, nodeFolder: string): Promise<Exported> {
  const release = { name, entryFile: join(nodeFolder, NODE_ENTRY) };
  const worker = new Worker(join(import.meta.dirname, 'read-routes.cjs'), {
    workerData: { rendererFile: join(ROOT, 'dist/app/render.cjs'), release },
    execArgv: [],
  });
  const signal = AbortSignal.timeout(LOAD_TIMEOUT_MS);
  const exited = once(worker, 'exit').then(() => Promise.reject(new Error('It ended without an answer.')));
  try {
    const [json]: string[] = await Promise.race([once(worker, 'message', { signal }), exited]);
    return JSON.parse(json ?? '');
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    throw new TaskError(`The section "${name}" does not load. ${signal.aborted ? 'It hangs.' : message}`);
  } finally {
    void worker.terminate();
  }
}

function check<Checked>(schema: z.ZodType<Checked>, given: unknown, subject: string): Checked {
  const result = schema.safeParse(given);
  if (!result.success) throw new TaskError(`${subject} is not valid:\n${z.prettifyError(result.error)}`);
  return result.data;
}

export async function describeSection(
  name: string,
  web: Compilation,
  nodeFolder: string,
): Promise<Pick<Release, 'manifest' | 'kinds'>> {
  const routerExports = routerExportsOf(web);
  const scripts = scriptsByFile(web);
  const withFiles = (page: { sourceFile?: string }): object => ({
    ...page,
    files: scripts.get(page.sourceFile ?? '') ?? [],
  });
  const { routes, kinds, navigation, apiVersion } = await readExported(name, nodeFolder);
  const manifest = {
    contract: CONTRACT_VERSION,
    section: name,
    apiVersion,
    shared: builtSharedVersions(),
    routerExports,
    files: web.namedChunkGroups.get(EXPOSED_MODULE)?.getFiles() ?? [],
    routes: routes.map(withFiles),
    kindPages: kinds.filter(({ hasPage }) => hasPage).map(withFiles),
    blocks: Object.fromEntries([...scripts].filter(([file]) => file.endsWith('-block.tsx'))),
    navigation,
  };
  return {
    manifest: check(manifestSchema, manifest, 'src/section.ts'),
    kinds: check(kindsSchema, kinds, 'A kind of document'),
  };
}
