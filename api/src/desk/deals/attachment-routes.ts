import { attachmentParams, idParams, leadPage } from '@parkota/api-contract';
import { ATTACHMENT_TOO_LARGE, DEAL_LIMITS } from '@parkota/api-contract/rules/deals';
import { contentDisposition } from '../../content/media/file-name';
import { acceptForms, readNamedFile } from '../../content/media/read-form';
import { readLeadRow } from '../../leads/load-leads';
import { viewerOf } from '../../leads/viewer';
import { privateKey, UNSHOWN_TYPE } from '../../messages/whatsapp/private-files';
import type { Routes } from '../../platform/context';
import { followMerges, readChangedLead } from '../read-lead';
import { attachFile, findAttachment, noSuchAttachment, removeAttachment } from './attachments';

const config = { access: ['counsellor' as const] };
const RULE = { maxBytes: DEAL_LIMITS.attachmentBytes, tooLarge: ATTACHMENT_TOO_LARGE };

export const attachmentRoutes: Routes = async (app, context) => {
  const { db, storage } = context;
  await acceptForms(app);

  app.post(
    '/api/leads/:id/attachments',
    {
      config,
      schema: {
        summary: 'Attach a private file to a lead',
        description: 'Multipart: `file`, of any kind and at most 25 MB.',
        consumes: ['multipart/form-data'],
        params: idParams,
        response: { 201: leadPage },
      },
    },
    async (request, reply) => {
      const file = await readNamedFile(request, context, RULE);
      const viewer = await viewerOf(db, request.account);
      const { id } = await readLeadRow(db, await followMerges(db, request.params.id), viewer);
      await attachFile(context, id, file, viewer);
      return reply.code(201).send(await readChangedLead(db, id, viewer));
    },
  );

  app.get(
    '/api/leads/:id/attachments/:attachmentId',
    { config, schema: { summary: "Download a lead's attachment", params: attachmentParams } },
    async ({ params, account }, reply) => {
      const lead = await readLeadRow(db, await followMerges(db, params.id), await viewerOf(db, account));
      const { id, name, bytes } = await findAttachment(db, lead.id, params.attachmentId);
      const content = await storage.get(privateKey(id));
      if (!content) throw noSuchAttachment();
      // Never shown in the browser, since it may be a page with a script.
      return reply
        .headers({
          'content-type': UNSHOWN_TYPE,
          'content-length': bytes,
          'content-disposition': contentDisposition(name).replace('inline', 'attachment'),
          'cache-control': 'private, no-store',
        })
        .send(content);
    },
  );

  app.delete(
    '/api/leads/:id/attachments/:attachmentId',
    {
      config,
      schema: {
        summary: 'Remove an attachment, as who attached it or the owner',
        params: attachmentParams,
        response: { 200: leadPage },
      },
    },
    async ({ params: { id, attachmentId }, account }) => {
      const viewer = await viewerOf(db, account);
      await db
        .transaction()
        .execute((transaction) => removeAttachment(transaction, id, attachmentId, viewer));
      return readChangedLead(db, id, viewer);
    },
  );
};
