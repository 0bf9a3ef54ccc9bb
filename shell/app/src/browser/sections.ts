import type { Section } from '@parkota/contract';
import { assetPath, isStylesheet, WEB_ENTRY, type BootSection } from '@parkota/contract/shell';
import { createHost } from '../federation/host';

/** The name that webpack gives to the same failure. */
export const SCRIPT_DID_NOT_ARRIVE = 'ChunkLoadError';

export interface Sections {
  /** Whether a script is of one of this tab's releases. */
  owns: (script: string) => boolean;
  /** `scripts` are those that the page is known to need, which then do not wait for each other. */
  load(name: string, scripts?: string[]): Promise<Section>;
}

const fetched = new Map<string, Promise<unknown>>();

export const isFetched = (script: string): boolean => fetched.has(script);

/** Running one only registers its modules. Not a preload: the browser would keep one that failed for the next try. */
export function fetchScript(src: string): Promise<unknown> {
  // Webpack links a stylesheet when its page is imported. Until then it is only brought into the browser's cache.
  if (isStylesheet(src)) return fetch(src).catch(() => {});
  const fetching =
    fetched.get(src) ??
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src });
      script.addEventListener('load', resolve);
      script.addEventListener('error', () => {
        fetched.delete(src);
        script.remove();
        reject(Object.assign(new Error(`${src} did not arrive.`), { name: SCRIPT_DID_NOT_ARRIVE }));
      });
      document.head.append(script);
    });
  fetched.set(src, fetching);
  return fetching;
}

/** The releases that this tab began with. It stays on them, whatever is deployed meanwhile. */
export function createSections(releases: BootSection[]): Sections {
  const loadSection = createHost();
  return {
    owns: (script) => releases.some((release) => script.startsWith(assetPath(release, ''))),
    async load(name, scripts = []) {
      const release = releases.find((candidate) => candidate.name === name);
      if (!release) throw new Error(`The section "${name}" is newer than this tab.`);
      const common = [WEB_ENTRY, ...release.files].map((file) => assetPath(release, file));
      await Promise.all([...common, ...scripts].map(fetchScript));
      return loadSection(name, assetPath(release, WEB_ENTRY));
    },
  };
}
