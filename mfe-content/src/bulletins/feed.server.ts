import type { Bulletin } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import type { LoaderArgs, Resource } from '@parkota/contract';
import { FEED_LENGTH, rssFeed } from '../items/rss.server';
import { BULLETINS } from './copy';

export async function resource({ site, fetchApi }: LoaderArgs): Promise<Resource> {
  const bulletins = await readAnswer<Bulletin[]>(await fetchApi(`/api/bulletins?limit=${FEED_LENGTH}`));
  const entries = bulletins.map((bulletin) => ({ ...bulletin, summary: bulletin.description }));
  return rssFeed(site, { ...BULLETINS, entries });
}
