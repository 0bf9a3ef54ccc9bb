import { bulletin, bulletinInput, type Bulletin, type BulletinInput } from '@parkota/api-contract';
import { FILE_RULES } from '@parkota/api-contract/rules/uploads';
import { sql } from 'kysely';
import { loadMedia, ownFile, ownKey, pathOf } from '../../media';
import type { Kind } from '../kind';
import { ITEM_SELECTION, toItem } from '../visibility';
import { thumbnailColumns, toThumbnail } from './thumbnail';

export const bulletins: Kind<Bulletin, BulletinInput, 'bulletins'> = {
  path: 'bulletins',
  noun: 'bulletin',
  table: 'bulletins',
  versionColumn: 'bulletinId',
  searched: sql`fold_text(title || ' ' || author || ' ' || description)`,
  order: sql`publish_at desc, id desc`,
  answer: bulletin,
  input: bulletinInput,
  files: { pdf: FILE_RULES.bulletinPdf, thumbnail: FILE_RULES.thumbnail },
  requiredFile: 'pdf',

  async read(db, ids) {
    const rows = await db
      .selectFrom('bulletins')
      .select([...ITEM_SELECTION, 'author', 'description', 'pdfId', 'thumbnailId', 'thumbnailAlt'])
      .select(['thumbnailName', 'pdfName', ownKey('bulletins', 'pdf_id').as('pdfKey')])
      .where('id', 'in', ids)
      .execute();
    const mediaOf = await loadMedia(
      db,
      rows.flatMap((row) => [row.pdfId, row.thumbnailId]),
    );
    return rows.flatMap(({ author, description, ...row }) => {
      const pdf = ownFile(mediaOf(row.pdfId), row.pdfName, row.pdfKey);
      if (!pdf) return [];
      const thumbnail = toThumbnail(ownFile(mediaOf(row.thumbnailId), row.thumbnailName), row.thumbnailAlt);
      return { ...toItem(row), ...thumbnail, author, description, pdfPath: pathOf(pdf), fileName: pdf.name };
    });
  },

  columns: (input, files) => ({
    author: input.author,
    description: input.description,
    pdfId: files.pdf?.id,
    pdfName: files.pdf?.name,
    ...thumbnailColumns(input, files),
  }),

  wordsOf: ({ title, author, description }) => ({ title, author, description }),
};
