// Drops the template databases that this run's test-api.ts made on the server.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

export default async function dropTemplates() {
  const { TEST_RUN_FOLDER, TEST_DATABASE_URL } = process.env;
  const notes = readdirSync(TEST_RUN_FOLDER).map((name) => join(TEST_RUN_FOLDER, name, 'template'));
  for (const note of notes.filter(existsSync)) {
    const client = new pg.Client(TEST_DATABASE_URL);
    await client.connect();
    await client.query(`drop database ${readFileSync(note, 'utf8')}`).finally(() => client.end());
  }
}
