import { text, uploadedFile, uploadedPicture } from '@parkota/api-contract';
import { FILE_RULES, MAX_ALT_LENGTH } from '@parkota/api-contract/rules/uploads';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { HttpError, invalid, parse } from '../../platform/http/errors';
import { pathOf, toPicture } from './addresses';
import { findMedia } from './find-media';
import { acceptForms, readForm } from './read-form';
import { storeFile } from './store-media';

/** Long enough for a post that waits unsaved in its editor's browser. */
const GRACE_HOURS = 7 * 24;

const pictureFields = z.object({ alt: text('Alt text', MAX_ALT_LENGTH).default('') });

export const mediaRoutes: Routes = async (app, context) => {
  await acceptForms(app);

  app.post(
    '/api/media',
    {
      config: { access: ['editor'] },
      schema: {
        summary: 'Upload a picture for a list, the logo or a Markdown post',
        description:
          'Multipart: `file`, and optionally `alt`. It is removed if nothing uses it within seven days.',
        response: { 201: uploadedPicture },
      },
    },
    async (request, reply) => {
      const { fields, files } = await readForm(request, context, { file: FILE_RULES.picture });
      const { alt } = parse(pictureFields, fields);
      if (!files.file) throw invalid({ file: FILE_RULES.picture.wrongKind });
      const media = await storeFile(context, files.file, GRACE_HOURS);
      return reply.code(201).send({ name: media.name, picture: toPicture(media, alt) });
    },
  );

  app.post(
    '/api/media/files',
    {
      config: { access: ['editor'] },
      schema: {
        summary: 'Upload a PDF or a video for a document',
        description: 'Multipart: `file`. It is removed if nothing uses it within seven days.',
        response: { 201: uploadedFile },
      },
    },
    async (request, reply) => {
      const { files } = await readForm(request, context, { file: FILE_RULES.documentFile });
      if (!files.file) throw invalid({ file: FILE_RULES.documentFile.wrongKind });
      const media = await storeFile(context, files.file, GRACE_HOURS);
      return reply.code(201).send({ src: pathOf(media), name: media.name });
    },
  );

  app.get(
    '/api/media/:key',
    {
      config: { access: ['editor'] },
      schema: {
        summary: "An uploaded picture and its file's name",
        params: z.object({ key: z.string() }),
        response: { 200: uploadedPicture },
      },
    },
    async ({ params }) => {
      const media = await findMedia(context.db, params.key);
      if (media?.kind !== 'image') throw new HttpError(404, 'There is no such picture.');
      return { name: media.name, picture: toPicture(media, '') };
    },
  );
};
