import type { LoaderArgs, SitemapEntry } from '@parkota/contract';
import { pathOf } from './schedule';

export async function eventSitemap({ documents, lists }: LoaderArgs): Promise<SitemapEntry[]> {
  if (!(await documents.find('events.events'))) return [];
  return (await lists()).events.filter(({ sample }) => !sample).map((event) => ({ path: pathOf(event) }));
}
