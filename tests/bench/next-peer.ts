// Parkota's own pages, built by Next.js: the markup, styles and font are taken from the running site.
import { execFileSync } from 'node:child_process';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { freePort, run } from '../support/site';
import { withoutScripts } from './markup';
import { TRIPS } from './trips';

/** Outside the checkout, so that nothing else can come to depend on what is installed there. */
export const PEER_FOLDER = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'parkota/bench');
/** Under this path, Next renders each page again for every request. */
export const DYNAMIC = '/dynamic';
/** Here the pages share a layout, and link to each other by `<Link>`, with its prefetching. */
export const LINKED = (path: string) => `/linked${path.replace(/\/$/, '')}`;

const NEXT = join(PEER_FOLDER, 'node_modules/next/dist/bin/next');
const STYLE = /<style[^>]*>(.*?)<\/style>/gs;

const settings = (inlineCss: boolean) => ({
  NEXT_TELEMETRY_DISABLED: '1',
  INLINE_CSS: inlineCss ? 'on' : '',
});

export async function installPeer() {
  await rm(join(PEER_FOLDER, 'app'), { recursive: true, force: true });
  await cp(join(import.meta.dirname, 'next-site'), PEER_FOLDER, { recursive: true });
  execFileSync('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error'], { cwd: PEER_FOLDER });
}

function partsOf(html: string) {
  // Next adds the charset and the viewport by itself, and lifts the other tags into the head.
  const [, head, body] = /<head>.*?(<title>.*)<\/head><body>(.*)<\/body>/s.exec(withoutScripts(html));
  return { tags: head.replace(STYLE, ''), styles: [...head.matchAll(STYLE)].map(([, css]) => css), body };
}

async function writeModule(route: string, kind: 'page' | 'layout', markup: string, styles: string[]) {
  const folder = join(PEER_FOLDER, 'app', route);
  const source = [
    `import { ${kind}Of } from ${JSON.stringify(`${'../'.repeat(route.split('/').filter(Boolean).length + 1)}parts/page-of`)};`,
    `import './${kind}.css';`,
    route.startsWith(LINKED('/')) ? "import Link from 'next/link';" : 'const Link = null;',
    route.startsWith(DYNAMIC) ? "export const dynamic = 'force-dynamic';" : '',
    `export default ${kind}Of(${JSON.stringify(markup)}, Link);`,
  ];
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, `${kind}.jsx`), source.join('\n'));
  await writeFile(join(folder, `${kind}.css`), styles.join('\n'));
}

async function writeLinkedPages(siteUrl: string) {
  const paths = new Set(Object.values(TRIPS).flat());
  for (const path of paths) {
    const html = await (await fetch(siteUrl + path)).text();
    const linked = html.replace(/href="(\/[^"]*)"/g, (all, to) =>
      paths.has(to) ? `href="${LINKED(to)}"` : all,
    );
    const {
      tags,
      styles: [theme, ...own],
      body,
    } = partsOf(linked);
    const [, before, main, after] = /^(.*?<main[^>]*>)(.*)(<\/main>.*)$/s.exec(body);
    await writeModule(LINKED(path), 'page', tags + main, own);
    if (path === '/') await writeModule(LINKED(path), 'layout', before + after, [theme]);
  }
}

/** Builds twice: with a stylesheet, which is the default, and with the experimental `inlineCss`. */
export async function buildPeer(siteUrl: string, paths: string[]) {
  await installPeer();
  await writeLinkedPages(siteUrl);
  for (const path of paths) {
    const html = await (await fetch(siteUrl + path)).text();
    const { tags, styles, body } = partsOf(html);
    for (const route of [path, DYNAMIC + path]) await writeModule(route, 'page', tags + body, styles);
    for (const file of new Set(html.match(/\/[^"()]+\.woff2|\/_parkota\/icon\.\w+/g))) {
      await mkdir(join(PEER_FOLDER, 'public', file, '..'), { recursive: true });
      await writeFile(join(PEER_FOLDER, 'public', file), (await fetch(siteUrl + file)).body);
    }
  }
  for (const inlineCss of [false, true]) {
    const options = { cwd: PEER_FOLDER, env: settings(inlineCss) };
    const { code, output } = await run(process.execPath, [NEXT, 'build'], options).exited;
    if (code !== 0) throw new Error(`Next did not build:\n${output}`);
  }
}

export async function startPeer({ inlineCss = false } = {}) {
  const port = await freePort();
  const args = [NEXT, 'start', '--hostname', '127.0.0.1', '--port', String(port)];
  const { child, printed, exited } = run(process.execPath, args, {
    cwd: PEER_FOLDER,
    env: settings(inlineCss),
  });
  await printed('Ready');
  return {
    port,
    pid: child.pid,
    url: `http://localhost:${port}`,
    close: () => child.kill('SIGKILL') && exited,
  };
}
