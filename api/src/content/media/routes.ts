import { altChange, uploadedFile, uploadedPicture } from '@parkota/api-contract';
import { FILE_RULES } from '@parkota/api-contract/rules/uploads';
import { sql } from 'kysely';
import type { Context, Routes } from '../../platform/context';
import { parse } from '../../platform/http/errors';
import { pathOf, toPicture } from './addresses';
import { isServed } from './find-served';
import { libraryRoutes } from './library/routes';
import { acceptForms, readUpload } from './read-form';
import type { ReceivedFile } from './received-file';
import { admit, withStaged } from './store-media';
import type { Media } from './tables';

function upload(
  context: Context,
  file: ReceivedFile,
  alt?: string,
): Promise<Media & { isDuplicate: boolean }> {
  return withStaged(context, file, async (transaction, staged) => {
    const { id } = await admit(transaction, staged);
    const media = await transaction
      .updateTable('media')
      // Whoever uploads a file that was withdrawn means to use it again.
      .set({ awaitsUse: sql`awaits_use or not ${isServed}`, alt: sql`coalesce(alt, ${alt || null})` })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    return { ...media, isDuplicate: id !== staged.id };
  });
}

export const mediaRoutes: Routes = async (app, context) => {
  await acceptForms(app);
  await libraryRoutes(app, context);

  app.post(
    '/api/media',
    {
      config: { access: ['editor'] },
      schema: {
        summary: 'Upload a picture to the library',
        description: 'Multipart: `file`, and optionally `alt`. The same picture twice is one entry.',
        response: { 201: uploadedPicture },
      },
    },
    async (request, reply) => {
      const { fields, file } = await readUpload(request, context, FILE_RULES.picture);
      const { alt } = parse(altChange.partial(), fields);
      const media = await upload(context, file, alt);
      return reply.code(201).send({ ...media, picture: toPicture(media, alt ?? media.alt ?? '') });
    },
  );

  app.post(
    '/api/media/files',
    {
      config: { access: ['editor'] },
      schema: {
        summary: 'Upload a PDF or a video to the library',
        description: 'Multipart: `file`. The same file twice is one entry.',
        response: { 201: uploadedFile },
      },
    },
    async (request, reply) => {
      const media = await upload(context, (await readUpload(request, context, FILE_RULES.documentFile)).file);
      return reply.code(201).send({ ...media, src: pathOf(media) });
    },
  );
};
