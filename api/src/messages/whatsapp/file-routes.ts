import { idParams } from '@parkota/api-contract';
import { sql } from 'kysely';
import { contentDisposition } from '../../content/media/file-name';
import { readLeadRow } from '../../leads/load-leads';
import { viewerOf } from '../../leads/viewer';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { privateKey, UNSHOWN_TYPE } from './private-files';

const noSuchFile = (): HttpError => new HttpError(404, 'There is no such file. It may have been erased.');

export const privateFileRoutes: Routes = async (app, { db, storage }) => {
  app.get(
    '/api/messages/:id/file',
    {
      config: { access: ['counsellor'] },
      schema: { summary: 'Download the file that came in a message', params: idParams },
    },
    async ({ params, account }, reply) => {
      const { id, leadId, type, bytes, name } = await db
        .selectFrom('messageFiles')
        .innerJoin('messages', 'messages.id', 'messageId')
        .select(['messageFiles.id', 'leadId', 'type', 'bytes', sql<string>`file ->> 'name'`.as('name')])
        .where('messageId', '=', params.id)
        .where('bytes', 'is not', null)
        .$narrowType<{ type: string; bytes: number }>()
        .executeTakeFirstOrThrow(noSuchFile);
      await readLeadRow(db, leadId, await viewerOf(db, account));
      const content = await storage.get(privateKey(id));
      if (!content) throw noSuchFile();
      const disposition = contentDisposition(name);
      return reply
        .headers({
          'content-type': type,
          'content-length': bytes,
          'content-disposition':
            type === UNSHOWN_TYPE ? disposition.replace('inline', 'attachment') : disposition,
          'cache-control': 'private, no-store',
        })
        .send(content);
    },
  );
};
