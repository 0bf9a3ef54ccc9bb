import { packRelease } from '@parkota/contract/release';

/** The least that the API stores as a release. Other words make another version. */
export function archiveOf(section, words, path = `/${section}`, { kinds = [], ...numbers } = {}) {
  const routes = [{ kind: 'page', path, files: [] }];
  const manifest = { contract: 2, section, shared: {}, files: [], routes, navigation: [], ...numbers };
  return packRelease(
    new Map([
      ['manifest.json', Buffer.from(JSON.stringify(manifest))],
      ['kinds.json', Buffer.from(JSON.stringify(kinds))],
      ['web/page.js', Buffer.from(words)],
    ]),
  );
}
