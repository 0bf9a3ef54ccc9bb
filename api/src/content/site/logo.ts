import { buffer } from 'node:stream/consumers';
import { keyOfAddress } from '@parkota/api-contract/rules/uploads';
import { LRUCache } from 'lru-cache';
import type { Context } from '../../platform/context';
import { storageKey } from '../media/addresses';
import { findMedia } from '../media/find-media';
import { isLightOutline } from './light-outline';
import { readSettings } from './settings';

export interface Logo {
  /** For paper, and at most 640 by 240 pixels. A light logo has its dark backing in it. */
  png: Buffer;
  isLight: boolean;
}

type Stores = Pick<Context, 'db' | 'storage'>;

const MARGIN = 20;
const known = new LRUCache<string, Logo>({ max: 4 });

/** From the logo's second smallest size, which is sharp on paper and quick to convert. */
async function convert({ db, storage }: Stores, key: string, ink: string): Promise<Logo | undefined> {
  const media = await findMedia(db, key);
  const part = media?.parts
    .filter(({ size }) => size)
    .slice(0, 2)
    .at(-1);
  const stream = media && part && (await storage.get(storageKey(media, part)));
  if (!stream) return undefined;
  const { default: sharp } = await import('sharp');
  const picture = sharp(await buffer(stream)).resize(640 - 2 * MARGIN, 240 - 2 * MARGIN, {
    fit: 'inside',
    withoutEnlargement: true,
  });
  const { data, info } = await picture.clone().ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const isLight = isLightOutline(data, info.width);
  const margins = { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN, background: ink };
  const backed = isLight ? picture.flatten({ background: ink }).extend(margins) : picture;
  return { png: await backed.png().toBuffer(), isLight };
}

export async function readLogo(context: Stores): Promise<Logo | null> {
  const { logo, colours } = await readSettings(context.db);
  const key = keyOfAddress(logo?.src ?? '');
  if (!logo || !key) return null;
  const id = logo.src + colours.ink;
  const converted = known.get(id) ?? (await convert(context, key, colours.ink));
  if (converted) known.set(id, converted);
  return converted ?? null;
}
