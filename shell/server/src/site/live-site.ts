import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { siteSnapshot, type SiteSnapshot } from '@parkota/api-contract';
import type { FastifyBaseLogger } from 'fastify';
import type { ApiLink } from '../api/api-link';
import { withDeadline } from '../api/deadline';
import { createBodyStore } from '../documents/bodies';
import type { LocalRelease, ReleaseStore } from '../releases/release-store';
import { SectionWorker, type RenderFiles } from '../render/section-worker';
import { createEdition, editionWith, servingWorkers, type Edition } from './edition';

const POLL_INTERVAL_MS = 1000;
const POLL_TIMEOUT_MS = 3000;
const SWEEP_INTERVAL_MS = 3_600_000;

interface Options {
  api: ApiLink;
  releases: ReleaseStore;
  renderFiles: RenderFiles;
  /** Where the last snapshot is kept, so that a shell can start while the API is down. */
  snapshotFile: string;
  log: FastifyBaseLogger;
}

export interface LiveSite {
  /** The newest edition. After `noteChange` it waits until that change is in it. */
  current(): Edition | Promise<Edition>;
  /** Something that went through this shell may have changed the site. */
  noteChange(): void;
  /** Asks the API now, and gives the edition that results. Other requests do not wait for it. */
  refresh(): Promise<Edition>;
  close(): Promise<void>;
}

async function fetchSnapshot(api: ApiLink, knownVersion?: string): Promise<SiteSnapshot | undefined> {
  const response = await api.call('/api/site', { headers: { 'if-none-match': `"${knownVersion}"` } });
  if (response.status === 304) return undefined;
  if (!response.ok) throw new Error(`The API answered ${response.status}.`);
  return siteSnapshot.parse(await response.json());
}

async function saveSnapshot(file: string, snapshot: SiteSnapshot): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(`${file}.${process.pid}`, JSON.stringify(snapshot));
  await rename(`${file}.${process.pid}`, file);
}

/** Follows the API's content and releases. While the API cannot answer, the last edition goes on being served. */
export async function followSite({
  api,
  releases,
  renderFiles,
  snapshotFile,
  log,
}: Options): Promise<LiveSite> {
  const withBodies = createBodyStore(api, join(dirname(snapshotFile), 'documents'), log);

  async function publish(snapshot: SiteSnapshot, previous: SectionWorker[]): Promise<Edition> {
    const live = await Promise.all(
      snapshot.releases.map(({ section, version }) => releases.get(section, version)),
    );
    const { trial } = snapshot;
    const staged = trial && (await releases.get(trial.section, trial.version));
    const bodies = await withBodies(snapshot);
    const workerOf = (release: LocalRelease): SectionWorker =>
      previous.find((kept) => kept.release.folder === release.folder) ??
      new SectionWorker(release, renderFiles);
    const workers = live.filter((release) => release !== undefined).map(workerOf);
    await saveSnapshot(snapshotFile, snapshot).catch((error: unknown) =>
      log.warn(`Could not save the site's content: ${String(error)}`),
    );
    const made = createEdition({ snapshot, ...bodies, workers });
    if (!staged) return made;
    const worker = workerOf(staged);
    return { ...made, trial: { ...trial, worker, edition: editionWith(made, worker) } };
  }

  const first = await withDeadline(fetchSnapshot(api), POLL_TIMEOUT_MS * 5, 'The API').catch(
    (error: unknown) => {
      log.warn(`Starting from the last known content: ${String(error)}`);
    },
  );
  let edition = await publish(
    first ?? siteSnapshot.parse(JSON.parse(await readFile(snapshotFile, 'utf8'))),
    [],
  );
  let isFailing = false;

  async function refresh(): Promise<void> {
    try {
      const snapshot = await withDeadline(
        fetchSnapshot(api, edition.snapshot.version),
        POLL_TIMEOUT_MS,
        'The API',
      );
      isFailing = false;
      if (!snapshot) return;
      const old = servingWorkers(edition);
      edition = await publish(snapshot, old);
      for (const worker of old) if (!servingWorkers(edition).includes(worker)) void worker.retire();
    } catch (error) {
      if (!isFailing) log.warn(`Serving the last known content: ${String(error)}`);
      isFailing = true;
    }
  }

  // Refreshes run one after another, and all who ask before the next one begins share it.
  let running = Promise.resolve();
  let next: Promise<void> | undefined;
  function queueRefresh(): Promise<void> {
    next ??= running = running.then(() => {
      next = undefined;
      return refresh();
    });
    return next;
  }

  function sweep(): void {
    releases
      .sweep(servingWorkers(edition).map(({ release }) => release))
      .catch((error: unknown) => log.warn(`Could not delete old releases from the cache: ${String(error)}`));
  }

  sweep();
  const timers = [
    setInterval(() => void queueRefresh(), POLL_INTERVAL_MS),
    setInterval(sweep, SWEEP_INTERVAL_MS),
  ];
  let awaited: Promise<void> | undefined;

  return {
    current: () => (awaited ? awaited.then(() => edition) : edition),
    noteChange() {
      const refreshed = queueRefresh().then(() => {
        if (awaited === refreshed) awaited = undefined;
      });
      awaited = refreshed;
    },
    refresh: () => queueRefresh().then(() => edition),
    async close() {
      timers.forEach(clearInterval);
      await running;
      await Promise.all(servingWorkers(edition).map((worker) => worker.retire()));
    },
  };
}
