import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HINDI_BODY, type DocumentBodies, type SiteSnapshot } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import { isLayer, type Data } from '@parkota/contract/documents';
import type { FastifyBaseLogger } from 'fastify';
import type { ApiLink } from '../api/api-link';
import { withDeadline } from '../api/deadline';
import type { Translation } from './document-routes';

type PublicRecord = SiteSnapshot['documents'][number];

/** What the owner has done to a document, with their words if it is published. */
export interface OwnersRecord extends PublicRecord {
  data?: Data | null;
}

export interface Bodies {
  records: OwnersRecord[];
  /** By their documents' ids. */
  translations: Map<string, Translation>;
}

const FETCHED_AT_ONCE = 20;
const FETCH_TIMEOUT_MS = 10_000;

/**
 * Gives a function that finds the owner's words for a snapshot, in both languages. They are kept by revision, in memory and in
 * `folder`, so an edit moves one document, and a shell can start while the API is down.
 */
export function createBodyStore(
  api: ApiLink,
  folder: string,
  log: FastifyBaseLogger,
): (snapshot: SiteSnapshot) => Promise<Bodies> {
  let held = new Map<string, Data>();

  async function recall(revision: string): Promise<Data | undefined> {
    try {
      return held.get(revision) ?? JSON.parse(await readFile(join(folder, revision), 'utf8'));
    } catch {
      // Missing or cut short, it is fetched again.
      return undefined;
    }
  }

  async function fetchBodies(ids: string[]): Promise<DocumentBodies> {
    const bodies: DocumentBodies = [];
    for (let start = 0; start < ids.length; start += FETCHED_AT_ONCE) {
      const path = `/api/site/documents?ids=${ids.slice(start, start + FETCHED_AT_ONCE).join()}`;
      bodies.push(
        ...(await withDeadline(api.call(path).then(readAnswer<DocumentBodies>), FETCH_TIMEOUT_MS, 'The API')),
      );
    }
    return bodies;
  }

  async function save(bodies: DocumentBodies): Promise<void> {
    await mkdir(folder, { recursive: true });
    for (const { revision, data } of bodies) await writeFile(join(folder, revision), JSON.stringify(data));
    for (const file of await readdir(folder))
      if (!held.has(file)) await rm(join(folder, file), { force: true });
  }

  return async ({ documents: records, hindi }) => {
    const translated = hindi?.documents ?? [];
    const wanted = [
      ...records.filter(({ status }) => status === 'published'),
      ...translated.map(({ id, revision }) => ({ id: HINDI_BODY + id, revision })),
    ];
    const found = new Map<string, DocumentBodies[number]>();
    const missing = new Set<string>();
    for (const { id, revision } of wanted) {
      if (!revision) continue;
      const data = await recall(revision);
      if (data) found.set(id, { id, revision, data });
      else missing.add(id);
    }
    // These may be newer than the snapshot, or have been hidden since. The next snapshot is then on its way.
    const fetched = await fetchBodies([...missing]);
    for (const body of fetched) found.set(body.id, body);
    held = new Map([...found.values()].map(({ revision, data }) => [revision, data]));
    await save(fetched).catch((error: unknown) =>
      log.warn(`Could not save the owner's documents: ${String(error)}`),
    );
    const translations: Bodies['translations'] = new Map();
    for (const { id } of translated) {
      const { revision = '', data } = found.get(HINDI_BODY + id) ?? {};
      if (isLayer(data)) translations.set(id, { revision, layer: data });
    }
    return {
      records: records.map((record) => ({
        ...record,
        ...(found.get(record.id) ?? (missing.has(record.id) && { status: 'hidden' })),
      })),
      translations,
    };
  };
}
