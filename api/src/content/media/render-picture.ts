import { Readable } from 'node:stream';
import { MAX_MEGAPIXELS, SHARE_PART } from '@parkota/api-contract/rules/uploads';
import sharp, { type Sharp } from 'sharp';
import { RefusedFile, type ReceivedPart } from './received-file';

const NARROWER_WIDTHS = [320, 640, 960, 1280];
const LARGEST = { width: 1920, height: 8000 };
const SHARE_BYTES = 300_000;

export const UNREADABLE_PICTURE =
  'This picture cannot be read. Please open it, save it as JPEG or PNG, and choose that file.';

// Its cache would keep temporary files open after they are removed.
sharp.cache(false);

function partOf(name: string, type: string, content: Buffer): ReceivedPart {
  return { name, type, bytes: content.length, open: () => Readable.from([content]) };
}

/** sharp writes no metadata unless it is asked to, so a photo's location goes no further than this. */
async function toWebp(image: Sharp): Promise<{ content: Buffer; width: number; part: ReceivedPart }> {
  const { data, info } = await image.webp({ quality: 82 }).toBuffer({ resolveWithObject: true });
  const size = { width: info.width, height: info.pageHeight ?? info.height };
  const part = { ...partOf(`${size.width}.webp`, 'image/webp', data), size };
  return { content: data, width: size.width, part };
}

async function forSharing(picture: Buffer, quality = 80): Promise<ReceivedPart> {
  const jpeg = await sharp(picture)
    .resize(1200, 630)
    .flatten({ background: '#fff' })
    .jpeg({ quality })
    .toBuffer();
  return jpeg.length < SHARE_BYTES || quality <= 5
    ? partOf(SHARE_PART, 'image/jpeg', jpeg)
    : forSharing(picture, quality - 15);
}

async function openUpright(input: string | Buffer): Promise<Sharp> {
  const { format, width, height, pages = 1 } = await sharp(input, { limitInputPixels: false }).metadata();
  const animated = pages > 1 && (format === 'gif' || format === 'webp');
  if (width * height * (animated ? pages : 1) > MAX_MEGAPIXELS * 1e6) {
    const counting = animated ? ', counting all its frames' : '';
    throw new RefusedFile(`A picture may have at most ${MAX_MEGAPIXELS} megapixels${counting}`, 413);
  }
  // A drawing has no size of its own, so it is drawn as large as it may be shown.
  const withoutEnlargement = format !== 'svg';
  return sharp(input, { animated, failOn: 'error' })
    .autoOrient()
    .resize({ ...LARGEST, fit: 'inside', withoutEnlargement });
}

/** A picture as WebP in several widths, and as a JPEG for sharing. The original is not kept: an SVG may hold a script. */
export async function renderPicture(input: string | Buffer): Promise<ReceivedPart[]> {
  // A damaged file has good metadata too: only decoding all of it shows that it is a picture.
  const widest = await openUpright(input)
    .then(toWebp)
    .catch((error: unknown) => {
      throw error instanceof RefusedFile ? error : new RefusedFile(UNREADABLE_PICTURE);
    });
  const parts: ReceivedPart[] = [];
  for (const width of NARROWER_WIDTHS.filter((narrower) => narrower < widest.width)) {
    parts.push((await toWebp(sharp(widest.content, { animated: true }).resize({ width }))).part);
  }
  return [...parts, widest.part, await forSharing(widest.content)];
}
