import { packRelease } from '@parkota/contract/release';

/** The least that the API stores as a release. Other words make another version. */
export function archiveOf(section, words, path = `/${section}`) {
  const routes = [{ kind: 'page', path, files: [] }];
  const manifest = { contract: 1, section, shared: {}, files: [], routes, navigation: [] };
  return packRelease(
    new Map([
      ['manifest.json', Buffer.from(JSON.stringify(manifest))],
      ['web/page.js', Buffer.from(words)],
    ]),
  );
}
