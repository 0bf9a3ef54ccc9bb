import type { ItemAddress } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import type { ItemKind } from '@parkota/api-contract/rules/publishing';
import type { LoaderArgs, SitemapEntry } from '@parkota/contract';
import { itemPath } from './item-path';

export async function itemSitemap(
  kind: ItemKind,
  path: string,
  { fetchApi }: LoaderArgs,
): Promise<SitemapEntry[]> {
  const items = await readAnswer<ItemAddress[]>(await fetchApi(`/api/${kind}/published`));
  return items.map((item) => ({ path: itemPath(path, item), updatedAt: item.updatedAt }));
}
