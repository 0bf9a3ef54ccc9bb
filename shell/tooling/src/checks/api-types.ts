import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isUpToDate, writeStamp } from '../build/stamp.js';
import { ROOT, TaskError } from '../workspace';

const OUTPUT = join(ROOT, 'api/contract/dist');
const DOCUMENT = join(OUTPUT, 'openapi.json');
const SOURCES = ['api/src', 'api/contract/src', 'shell/contract/src'].map((folder) => join(ROOT, folder));

async function convert(openapi: string): Promise<void> {
  const { default: toTypes, astToString } = await import('openapi-typescript');
  // The tooling has a TypeScript 5 of its own for this: version 7 has no API to print types with.
  const { factory } = (await import('typescript')).default;
  mkdirSync(OUTPUT, { recursive: true });
  const types = await toTypes(openapi, {
    defaultNonNullable: false,
    inject: "import type * as contract from '../src/index';",
    // A `z.custom` schema says nothing in JSON, so it names one of the contract's types instead.
    transform: (schema) =>
      'x-type' in schema
        ? factory.createTypeReferenceNode(`contract.${String(schema['x-type'])}`)
        : undefined,
  });
  writeFileSync(join(OUTPUT, 'openapi.d.ts'), astToString(types));
  writeFileSync(DOCUMENT, openapi);
}

/** Writes the types of the API's calls from its routes' schemas, unless no source has changed. Git ignores them. */
export async function writeApiTypes(): Promise<void> {
  if (isUpToDate(OUTPUT)) return;
  const startedAt = Date.now();
  const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', 'api/src/print-openapi.ts'], {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== 0)
    throw new TaskError("The API's routes could not be loaded, so their types were not written.");

  // Most changes of the code leave the routes as they were.
  if (!existsSync(DOCUMENT) || readFileSync(DOCUMENT, 'utf8') !== stdout) await convert(stdout);
  const read = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  writeStamp(OUTPUT, [import.meta.filename, ...read.filter((path) => !path.endsWith('.test.ts'))], startedAt);
}
