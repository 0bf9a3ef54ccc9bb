import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { readLogo } from './logo';

export const logoRoute: Routes = async (app, context) => {
  app.get(
    '/api/logo',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The logo as a PNG in base64, for a PDF, which cannot hold WebP',
        response: { 200: z.object({ png: z.string().nullable() }) },
      },
    },
    async () => ({ png: (await readLogo(context))?.png.toString('base64') ?? null }),
  );
};
