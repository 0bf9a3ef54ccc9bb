import type { Context } from '../../../platform/context';
import { storeBuffer } from '../../media';
import type { Kind, StoredFiles } from '../kind';
import { bulletins } from '../kinds/bulletins';
import { posts } from '../kinds/posts';
import { topics } from '../kinds/topics';
import { saveItem } from '../save-item';
import { SAMPLE_BULLETINS } from './bulletins';
import { drawBulletin, drawTopic } from './draw';
import { SAMPLE_POSTS } from './posts';
import { SAMPLE_TOPICS } from './topics';

const WEEK_MS = 7 * 86_400_000;

/** `db` must be a transaction. The samples are dated a week apart, back from yesterday. */
export async function storeSampleItems(stores: Pick<Context, 'db' | 'storage'>): Promise<void> {
  async function store(kind: Kind, place: number, fields: object, files: StoredFiles = {}): Promise<void> {
    const publishAt = new Date(Date.now() - (place + 1 / 7) * WEEK_MS).toISOString();
    const input = kind.input.parse({ ...fields, author: 'Editorial Team', publishAt });
    const prepared = await kind.prepare?.(stores.db, input);
    await saveItem(stores.db, kind, { input, prepared, files, savedBy: null, sample: true });
  }

  for (const [place, post] of SAMPLE_POSTS.entries()) await store(posts, place, post);

  const pdfs: StoredFiles = {};
  for (const [place, bulletin] of SAMPLE_BULLETINS.entries()) {
    const pdf = await storeBuffer(stores, bulletin.fileName, await drawBulletin(bulletin));
    pdfs[bulletin.fileName] = pdf;
    await store(bulletins, place, bulletin, { pdf });
  }

  for (const [place, topic] of SAMPLE_TOPICS.entries()) {
    const trendingMedia = await storeBuffer(stores, `topic-${place + 1}.png`, drawTopic(topic));
    const fields = { ...topic, order: place + 1, mediaAlt: topic.alt };
    await store(topics, place, fields, { trendingMedia, pdf: pdfs[topic.pdf ?? ''] });
  }
  await stores.db.updateTable('media').set({ sample: true }).execute();
}
