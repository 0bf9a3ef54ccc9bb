import { recall, remember } from './session-store';

const PROBE_TIMEOUT_MS = 2000;

let pruned: Promise<string | undefined> = Promise.resolve(undefined);

/** The folder of a script's release, if the server says that it no longer has the script. */
async function probe(script: string): Promise<string | undefined> {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PROBE_TIMEOUT_MS);
  const options = { method: 'HEAD', cache: 'no-store', signal: stop.signal } as const;
  const response = await fetch(script, options).catch(() => undefined);
  return response?.status === 404 ? new URL('.', script).pathname : undefined;
}

/** A script's error event does not say whether the line dropped or the file is gone, so the server is asked. */
export function watchForPrunedFiles(): void {
  addEventListener(
    'error',
    ({ target }) => {
      if (target instanceof HTMLScriptElement) pruned = pruned.then((known) => known ?? probe(target.src));
    },
    { capture: true },
  );
}

/** Whether this tab has outlived its files, so that the next page must come as a new document. */
export async function areFilesPruned(): Promise<boolean> {
  return (await pruned) !== undefined;
}

/**
 * Whether a page that could not start should reload by itself. True at most once for a release, and never in a
 * browser that cannot remember that, so there can be no loop.
 */
export async function takeReload(): Promise<boolean> {
  const release = await pruned;
  if (!release || recall(`reloaded:${release}`)) return false;
  remember(`reloaded:${release}`, 'yes');
  return recall(`reloaded:${release}`) !== null;
}
