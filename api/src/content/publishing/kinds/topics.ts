import { topic, topicInput, type Topic, type TopicInput } from '@parkota/api-contract';
import { FILE_RULES } from '@parkota/api-contract/rules/uploads';
import { sql } from 'kysely';
import { loadMedia, ownFile, ownKey, pathOf, toPicture } from '../../media';
import type { Kind } from '../kind';
import { ITEM_SELECTION, toItem } from '../visibility';

export const topics: Kind<Topic, TopicInput, 'topics'> = {
  path: 'trending-topics',
  noun: 'trending topic',
  table: 'topics',
  versionColumn: 'topicId',
  searched: sql`fold_text(title || ' ' || description)`,
  order: sql`display_order, publish_at desc, id desc`,
  answer: topic,
  input: topicInput,
  files: { trendingMedia: FILE_RULES.trendingMedia, pdf: FILE_RULES.trendingPdf },
  requiredFile: 'trendingMedia',

  async read(db, ids) {
    const rows = await db
      .selectFrom('topics')
      .select([...ITEM_SELECTION, 'description', 'displayOrder', 'mediaId', 'mediaAlt', 'pdfId'])
      .select(['mediaName', ownKey('topics', 'media_id').as('mediaKey')])
      .select(['pdfName', ownKey('topics', 'pdf_id').as('pdfKey')])
      .where('id', 'in', ids)
      .execute();
    const mediaOf = await loadMedia(
      db,
      rows.flatMap((row) => [row.mediaId, row.pdfId]),
    );
    return rows.flatMap((row) => {
      const media = ownFile(mediaOf(row.mediaId), row.mediaName, row.mediaKey);
      const pdf = ownFile(mediaOf(row.pdfId), row.pdfName, row.pdfKey);
      if (!media) return [];
      const picture = media.kind === 'image' ? toPicture(media, row.mediaAlt) : null;
      return {
        ...toItem(row),
        description: row.description,
        order: row.displayOrder,
        mediaPath: pathOf(media),
        mediaType: picture ? 'image' : 'video',
        mediaName: media.name,
        picture,
        pdfPath: pdf ? pathOf(pdf) : null,
        fileName: pdf?.name ?? null,
      };
    });
  },

  columns: ({ description, order, mediaAlt, removePdf }, { trendingMedia, pdf }) => ({
    description,
    displayOrder: order,
    mediaId: trendingMedia?.id,
    mediaName: trendingMedia?.name,
    mediaAlt: mediaAlt ?? (trendingMedia && (trendingMedia.alt ?? '')),
    pdfName: pdf?.name,
    pdfId: pdf?.id ?? (removePdf ? null : undefined),
  }),

  wordsOf: ({ title, description, order }) => ({ title, description, order: String(order) }),
};
