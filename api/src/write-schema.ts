// `npm run schema`: writes api/schema.sql, and raises the version of the SQL functions if their text has changed.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeSchema } from './migrations/describe-schema';
import { migrate } from './migrations/migrate';
import { digestOfRoutines } from './migrations/routines';
import { ROUTINES_VERSION } from './migrations/routines-version';
import { createDb } from './platform/db/database';
import { createEmbeddedPool } from './platform/db/embedded/embedded-pool';
import { openEngine } from './platform/db/embedded/engine';

const folder = await mkdtemp(join(tmpdir(), 'parkota-schema-'));
const db = createDb(createEmbeddedPool(await openEngine(folder), console.error));
try {
  await migrate(db);
  await writeFile(new URL('../schema.sql', import.meta.url), await describeSchema(db));
} finally {
  await db.destroy();
  await rm(folder, { recursive: true });
}

const digest = digestOfRoutines();
if (digest !== ROUTINES_VERSION.digest) {
  const file = new URL('migrations/routines-version.ts', import.meta.url);
  const raised = `{ number: ${ROUTINES_VERSION.number + 1}, digest: '${digest}' }`;
  await writeFile(file, (await readFile(file, 'utf8')).replace(/\{.*\}/, raised));
}
