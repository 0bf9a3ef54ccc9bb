import { isDeepStrictEqual } from 'node:util';
import { isData, type Data } from '@parkota/contract/documents';
import { linkedPagesIn, MENU_ID, splitAddress } from '@parkota/contract/release';
import type { Db } from '../../platform/db/schema';
import { readDocument, titleOf, type StoredDocument } from './read-documents';
import { dataColumns, toJson, type Columns } from './store-data';

/** Empties each label that only repeats the page's title. The menu then shows whatever title the page has. */
function withoutTitle(menu: Data, page: StoredDocument): Data {
  const linked = linkedPagesIn(menu);
  const repeats = ({ label, link }: Data): boolean =>
    label === titleOf(page) && linked[splitAddress(String(link))[0]] === page.id;
  const inGroups = (groups: unknown): unknown =>
    [groups]
      .flat()
      .filter(isData)
      .map((group) => ({
        ...group,
        links: [group.links]
          .flat()
          .filter(isData)
          .map((link) => (repeats(link) ? { ...link, label: '' } : link)),
      }));
  return { ...menu, menu: inGroups(menu.menu), footer: inGroups(menu.footer) };
}

/** What to write to the menu, if anything, so that it follows `page` to a new title. */
export async function menuAfterRename(
  db: Db,
  page: StoredDocument,
): Promise<{ menu: StoredDocument; columns: Columns } | undefined> {
  const menu = await readDocument(db, MENU_ID);
  const data = menu.record.revision ? withoutTitle(menu.data, page) : menu.data;
  const draft = menu.draft && withoutTitle(menu.draft, page);
  const columns = {
    ...(!isDeepStrictEqual(data, menu.data) && dataColumns(menu.kind, data)),
    ...(draft && !isDeepStrictEqual(draft, menu.draft) && { draft: toJson(draft) }),
  };
  return Object.keys(columns).length > 0 ? { menu, columns } : undefined;
}
