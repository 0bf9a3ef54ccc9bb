// Releases for tests: a fixture is built once, and variants are made by editing the built archive.
import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import tar from 'tar-stream';
import { oncePerRun } from '../../api/src/testing/once-per-run';
import { ROOT, run, temporaryFolder, type Site } from './site';

/** A release's files as text, by name. */
export type Files = Map<string, string>;

export async function unpack(archive: Buffer) {
  const files: Files = new Map();
  const entries = tar.extract();
  entries.end(gunzipSync(archive));
  for await (const entry of entries) {
    const content = await buffer(entry);
    // Compressed copies would go on holding the old words.
    if (!/\.(br|gz)$/.test(entry.header.name)) files.set(entry.header.name, content.toString());
  }
  return files;
}

/** `extra` are further entries, each a tar header and its content. */
export async function pack(files: Files, ...extra) {
  const archive = tar.pack();
  for (const [name, content] of files) archive.entry({ name }, content);
  for (const [header, content] of extra) archive.entry(header, content);
  archive.finalize();
  return gzipSync(await buffer(archive), { level: 1 });
}

export function replaceWords(files: Files, words: Record<string, string>): Files {
  const replace = (text) =>
    Object.entries(words).reduce((result, [old, word]) => result.replaceAll(old, word), text);
  return new Map([...files].map(([name, text]) => [name, replace(text)]));
}

export function editManifest(files: Files, edit: (manifest) => unknown): Files {
  const manifest = JSON.parse(files.get('manifest.json'));
  edit(manifest);
  return new Map([...files, ['manifest.json', JSON.stringify(manifest)]]);
}

/** A copy of a fixture, outside the checkout and with no package.json. Returns the folder that holds it. */
export async function copyFixture(name: string, parent?: string) {
  parent ??= await temporaryFolder();
  await cp(join(ROOT, 'tests/fixtures', name, 'src'), join(parent, name, 'src'), { recursive: true });
  return parent;
}

export const buildFixture = async (name: string) => unpack(await buildArchive(name));

export async function buildArchive(name: string) {
  const built = await oncePerRun(name, async (folder) => {
    await copyFixture(name, folder);
    const args = [join(ROOT, 'shell/tooling/run.js'), 'build', join(folder, name)];
    const { code, output } = await run(process.execPath, args).exited;
    if (code !== 0) throw new Error(output);
  });
  return readFile(join(built, name, 'dist/release.tgz'));
}

/** The call that `parkota deploy` makes, without the cost of starting it. */
export async function upload(
  site: Site,
  section: string,
  archive: Buffer,
  { mode = 'live', token = '', share = 0 } = {},
) {
  const response = await fetch(
    `${site.url}/_parkota/releases/${section}?mode=${mode}${share ? `&share=${share}` : ''}`,
    {
      method: 'POST',
      headers: {
        authorization: `Bearer ${token || (await site.token())}`,
        'content-type': 'application/gzip',
      },
      body: archive,
    },
  );
  return { status: response.status, ...(await response.json()) };
}

/** The release of each section that a page's HTML was rendered with. */
export function versionsIn(html: string): Record<string, string> {
  const boot = JSON.parse(/id="parkota-boot">(.*?)<\/script>/s.exec(html)[1]);
  return Object.fromEntries(boot.sections.map(({ name, version }) => [name, version]));
}
