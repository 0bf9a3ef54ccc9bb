import { json, text } from 'node:stream/consumers';
import { migrations as known } from '../migrations';
import { StartError } from '../platform/start-error';
import { skip, unpackArchive, type Bytes } from './archive';
import {
  DATABASE_ENTRY,
  databaseSchema,
  FILES_FOLDER,
  FORMAT,
  HEADER_ENTRY,
  headerSchema,
  newerBackup,
  TABLES_FOLDER,
  versionSchema,
  type DatabaseEntry,
} from './format';

/** What a whole backup holds. */
export interface Contents extends DatabaseEntry {
  migrations: string[];
  files: string[];
}

export function tableOf(entryName: string): string {
  return entryName.slice(TABLES_FOLDER.length, entryName.lastIndexOf('/'));
}

export async function linesOf(content: Bytes): Promise<string[]> {
  return (await text(content)).split('\n').filter(Boolean);
}

function readHeader(header: unknown): string[] {
  if (versionSchema.parse(header).version > FORMAT.version) throw newerBackup();
  return headerSchema.parse(header).migrations;
}

/** Reads a backup to its end and changes nothing. Throws unless it is whole, and this Parkota can restore it. */
export async function checkBackup(archive: Bytes): Promise<Contents> {
  let migrations: string[] | undefined;
  let database: DatabaseEntry | undefined;
  const files: string[] = [];
  const counted = new Map<string, number>();

  async function take(name: string, content: Bytes): Promise<void> {
    if (!migrations && name === HEADER_ENTRY) {
      migrations = readHeader(await json(content));
    } else if (migrations && name.startsWith(FILES_FOLDER)) {
      files.push(name.slice(FILES_FOLDER.length));
      await skip(content);
    } else if (migrations && name === DATABASE_ENTRY) {
      database = databaseSchema.parse(await json(content));
    } else if (name.startsWith(TABLES_FOLDER) && database?.tables[tableOf(name)]) {
      counted.set(tableOf(name), (counted.get(tableOf(name)) ?? 0) + (await linesOf(content)).length);
    } else {
      throw new Error('It holds an entry that no backup has.');
    }
  }

  try {
    await unpackArchive(archive, take);
    if (!migrations || !database) throw new Error('It holds no database.');
    if (Object.entries(database.tables).some(([name, { rows }]) => rows !== (counted.get(name) ?? 0))) {
      throw new Error('Some of its rows are missing.');
    }
  } catch (cause) {
    if (cause instanceof StartError) throw cause;
    throw new StartError('This file is damaged, cut off, or not a Parkota backup; use another copy.', {
      cause,
    });
  }
  const ours = Object.keys(known).toSorted();
  if (migrations.some((name, index) => name !== ours[index])) throw newerBackup();
  return { ...database, migrations, files };
}
