import type { Bulletin } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import type { LoaderArgs, Resource } from '@parkota/contract';
import { readWords } from '../items/read-words';
import { FEED_LENGTH, rssFeed } from '../items/rss.server';

export async function resource(args: LoaderArgs): Promise<Resource> {
  const words = await readWords('bulletins.bulletins', args);
  const bulletins = await readAnswer<Bulletin[]>(await args.fetchApi(`/api/bulletins?limit=${FEED_LENGTH}`));
  const entries = bulletins.map((bulletin) => ({ ...bulletin, summary: bulletin.description }));
  return rssFeed(args.site, { ...words, entries });
}
