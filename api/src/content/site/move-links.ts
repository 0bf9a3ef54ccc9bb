// Lists and settings hold whole web addresses, which programs read as they are. So a page's move rewrites them.
import { settingsChange, type Account } from '@parkota/api-contract';
import { isSame, type Data } from '@parkota/contract/documents';
import { addressKey, splitAddress } from '@parkota/contract/release';
import type { Db } from '../../platform/db/schema';
import { storeChange } from './edit-list';
import { changeSettings, readSettings } from './settings';

/** Links to any address of `had` lead to `path` from now on. It reaches the bin too. */
export async function moveSiteLinks(
  transaction: Db,
  { had, path }: { had: string[]; path: string },
  by: Pick<Account, 'username'> | null,
  siteUrl: string,
): Promise<void> {
  const { origin } = new URL(siteUrl);
  const keys = new Set(had.map(addressKey));
  function rewrite(_: string, value: unknown): unknown {
    if (typeof value !== 'string' || /\s/.test(value)) return value;
    const [address, search, hash] = splitAddress(value);
    const url = URL.parse(address);
    return url?.origin === origin && keys.has(addressKey(url.pathname))
      ? origin + path + search + hash
      : value;
  }
  const moved = (data: Data): Data => JSON.parse(JSON.stringify(data), rewrite);

  for (const row of await transaction
    .selectFrom('listItems')
    .selectAll()
    .orderBy('id')
    .forUpdate()
    .execute()) {
    const fields = moved(row.fields);
    if (!isSame(fields, row.fields)) await storeChange(transaction, row, fields, by?.username ?? null);
  }

  const settings: Data = await readSettings(transaction);
  const changed = Object.entries(moved(settings)).filter(([name, value]) => !isSame(value, settings[name]));
  if (changed.length > 0)
    await changeSettings(transaction, by, settingsChange.parse(Object.fromEntries(changed)));
}
