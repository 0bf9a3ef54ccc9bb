import { statSync } from 'node:fs';
import { join } from 'node:path';
import {
  assetPath,
  BOOT_ELEMENT_ID,
  LINKS_ELEMENT_ID,
  WEB_ENTRY,
  type PageLinks,
  type Scripts,
} from '@parkota/contract/shell';
import type { LocalRelease } from '../releases/release-store';
import type { Edition, OwnedRoute } from '../site/edition';
import { createAnswer, type Answer } from './answer';
import { FILE_HEADERS } from './headers';

const MOST_LINKS = 200;
const LINKED_PATH = /<a [^<>]*?href="(\/[\w%./~-]*)["?#]/g;
const JSON_HEADERS = { ...FILE_HEADERS, 'content-type': 'application/json', 'x-robots-tag': 'noindex' };

export const NO_PAGE = createAnswer(200, JSON_HEADERS, 'null');

const sizes = new WeakMap<LocalRelease, Record<string, number>>();

function compressedSize(release: LocalRelease, file: string): number {
  const known = sizes.get(release) ?? {};
  sizes.set(release, known);
  const sizeOf = (name: string): number | undefined =>
    statSync(join(release.folder, 'web', name), { throwIfNoEntry: false })?.size;
  return (known[file] ??= sizeOf(`${file}.br`) ?? sizeOf(file) ?? 0);
}

/** All that a browser must fetch from a section to draw one of its pages. */
export function scriptsOf({ worker: { release }, route }: OwnedRoute): Scripts {
  const files = [WEB_ENTRY, ...release.manifest.files, ...(route.kind === 'page' ? route.files : [])];
  return Object.fromEntries(files.map((file) => [assetPath(release, file), compressedSize(release, file)]));
}

/** Which of them a page needs is known only once its loader has run. */
export function blockScriptsOf(release: LocalRelease): Record<string, string[]> {
  const blocks = Object.entries(release.manifest.blocks);
  return Object.fromEntries(
    blocks.map(([source, files]) => [source, files.map((file) => assetPath(release, file))]),
  );
}

function linkGroups(html: string, edition: Edition): PageLinks['groups'] {
  const paths = new Set(Array.from(html.matchAll(LINKED_PATH), ([, path = '']) => path));
  const groups = new Map<string, PageLinks['groups'][number]>();
  for (const path of [...paths].slice(0, MOST_LINKS)) {
    const owned = edition.match(path)?.target;
    if (owned?.route.kind !== 'page') continue;
    const key = [owned.worker.release.name, ...owned.route.files].join();
    const group = groups.get(key) ?? { paths: [], scripts: scriptsOf(owned) };
    groups.set(key, group);
    group.paths.push(path);
  }
  return [...groups.values()];
}

const openingTag = (id: string): string => `<script type="application/json" id="${id}">`;

/** Tells the page where its links lead. A section's worker cannot: it knows only its own release. */
export function withLinks(html: string, edition: Edition, own: Omit<PageLinks, 'groups'>): string {
  const links: PageLinks = { ...own, groups: linkGroups(html, edition) };
  const place = html.lastIndexOf(openingTag(BOOT_ELEMENT_ID));
  // The same JSON, in which a search of the HTML for the page's own files finds no other page's.
  const json = JSON.stringify(links).replaceAll('/assets/', String.raw`\/assets\/`);
  const element = `${openingTag(LINKS_ELEMENT_ID)}${json}</script>`;
  return html.slice(0, place) + element + html.slice(place);
}

function embeddedIn(html: Buffer, id: string): string {
  const start = html.lastIndexOf(openingTag(id)) + openingTag(id).length;
  return html.toString('utf8', start, html.indexOf('</script>', start));
}

const nextPages = new WeakMap<Answer, Answer>();

/** Cut from the page's HTML, so the two cannot differ, and no loader runs twice. It lives as long as the page does. */
export function nextPageOf(page: Answer): Answer {
  const known = nextPages.get(page);
  if (known) return known;
  const [boot, links] = [BOOT_ELEMENT_ID, LINKS_ELEMENT_ID].map((id) => embeddedIn(page.bodies.identity, id));
  const headers = { ...JSON_HEADERS, 'cache-control': String(page.headers['cache-control']) };
  const answer = createAnswer(200, headers, `{"boot":${boot},"links":${links}}`);
  nextPages.set(page, answer);
  return answer;
}
