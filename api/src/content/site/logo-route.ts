import { buffer } from 'node:stream/consumers';
import { keyOfAddress } from '@parkota/api-contract/rules/uploads';
import { z } from 'zod';
import type { Context, Routes } from '../../platform/context';
import { storageKey } from '../media/addresses';
import { findMedia } from '../media/find-media';
import { readSettings } from './settings';

/** The logo's second smallest size, which is sharp on paper and quick to convert. */
async function convert(
  { db, storage }: Pick<Context, 'db' | 'storage'>,
  key: string,
): Promise<string | null> {
  const media = await findMedia(db, key);
  const part = media?.parts
    .filter(({ size }) => size)
    .slice(0, 2)
    .at(-1);
  const webp = media && part && (await storage.get(storageKey(media, part)));
  if (!webp) return null;
  const { default: sharp } = await import('sharp');
  const png = sharp(await buffer(webp))
    .resize(640, 240, { fit: 'inside', withoutEnlargement: true })
    .png();
  return (await png.toBuffer()).toString('base64');
}

let last: { key: string; png: string | null } | undefined;

export async function readLogo(context: Pick<Context, 'db' | 'storage'>): Promise<{ png: Buffer } | null> {
  const key = keyOfAddress((await readSettings(context.db)).logo?.src ?? '');
  if (!key) return null;
  const { png } = (last = last?.key === key && last.png ? last : { key, png: await convert(context, key) });
  return png ? { png: Buffer.from(png, 'base64') } : null;
}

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
