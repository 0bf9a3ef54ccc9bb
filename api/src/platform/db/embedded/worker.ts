// PGlite blocks its thread while it works, so it gets one of its own.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { asError } from '@parkota/api-contract/rules/errors';
import { createFolder } from './create-folder';
import { openEngine } from './engine';
import type { EngineReply, EngineRequest } from './threaded-engine';

const folder: string = workerData;
if (!existsSync(folder)) await createFolder(folder, join(import.meta.dirname, 'empty-database.tar.gz'));
const engine = await openEngine(folder);

function reply(message: EngineReply): void {
  parentPort?.postMessage(message);
}

async function run(request: EngineRequest): Promise<EngineReply> {
  try {
    if (request !== 'close') return { result: await engine.query(request.sql, request.params) };
    await engine.close();
    return {};
  } catch (error) {
    // Only plain values cross to the other thread, and callers tell errors apart by Postgres's code.
    const { message, code, constraint } = asError(error);
    return { error: { message, code, constraint } };
  }
}

parentPort?.on('message', (request: EngineRequest) => void run(request).then(reply));
reply({});
