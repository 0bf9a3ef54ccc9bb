import { MAX_MEGAPIXELS, MAX_PROGRESSIVE_MEGAPIXELS, SHARE_PART } from '@parkota/api-contract/rules/uploads';
import type { Sharp, SharpConstructor } from 'sharp';
import { HttpError } from '../../platform/http/errors';
import type { Task } from '../../platform/off-thread/task';
import type { Part } from './tables';

const NARROWER_WIDTHS = [320, 640, 960, 1280];
const LARGEST = { width: 1920, height: 8000 };
const SHARE_BYTES = 300_000;

export const UNREADABLE_PICTURE =
  'This picture cannot be read. Please open it, save it as JPEG or PNG, and choose that file.';

export interface PictureInput {
  /** A file's path, or its content. */
  source: string | Buffer;
  /** A drawing has no size of its own, so without this it is drawn as large as it may be shown. */
  keepsSize?: boolean;
}

interface RenderedPart extends Omit<Part, 'bytes' | 'storedUnder'> {
  content: Buffer;
}

/** sharp writes no metadata unless it is asked to, so a photo's location goes no further than this. */
async function toWebp(image: Sharp): Promise<Required<RenderedPart>> {
  const { data, info } = await image.webp({ quality: 82 }).toBuffer({ resolveWithObject: true });
  const size = { width: info.width, height: info.pageHeight ?? info.height };
  return { name: `${size.width}.webp`, type: 'image/webp', size, content: data };
}

async function forSharing(picture: Sharp, quality = 80): Promise<RenderedPart> {
  const content = await picture
    .resize(1200, 630)
    .flatten({ background: '#fff' })
    .jpeg({ quality })
    .toBuffer();
  return content.length < SHARE_BYTES || quality <= 5
    ? { name: SHARE_PART, type: 'image/jpeg', content }
    : forSharing(picture, quality - 15);
}

async function openUpright(sharp: SharpConstructor, { source, keepsSize }: PictureInput): Promise<Sharp> {
  const {
    format,
    width,
    height,
    pages = 1,
    isProgressive,
  } = await sharp(source, { limitInputPixels: false }).metadata();
  const animated = pages > 1 && (format === 'gif' || format === 'webp');
  if (width * height * (animated ? pages : 1) > MAX_MEGAPIXELS * 1e6) {
    const counting = animated ? ', counting all its frames' : '';
    throw new HttpError(413, `A picture may have at most ${MAX_MEGAPIXELS} megapixels${counting}`);
  }
  // These must be decoded whole, where a camera's JPEG is read a few lines at a time.
  if (isProgressive && width * height > MAX_PROGRESSIVE_MEGAPIXELS * 1e6) {
    throw new HttpError(
      413,
      `A progressive or interlaced picture may have at most ${MAX_PROGRESSIVE_MEGAPIXELS} megapixels. Please save it smaller, or as an ordinary JPEG.`,
    );
  }
  return sharp(source, { animated, failOn: 'error' })
    .autoOrient()
    .resize({ ...LARGEST, fit: 'inside', withoutEnlargement: keepsSize || format !== 'svg' });
}

/** A picture as WebP in several widths, and as a JPEG for sharing. The original is not kept: an SVG may hold a script. */
export const pictureTask: Task<PictureInput, RenderedPart[]> = {
  name: 'picture',
  heapMb: 64,
  memoryMb: 300,
  seconds: 120,
  tooHeavy:
    'This picture would take more than 300 MB or two minutes to open. Please save it smaller, or as an ordinary JPEG.',
  async run(input) {
    const { default: sharp } = await import('sharp');
    // Its cache would keep temporary files open after they are removed, and each further thread has buffers of its own.
    sharp.cache(false);
    sharp.concurrency(1);
    // A damaged file has good metadata too: only decoding all of it shows that it is a picture.
    const widest = await openUpright(sharp, input)
      .then(toWebp)
      .catch((error: unknown) => {
        throw error instanceof HttpError ? error : new HttpError(400, UNREADABLE_PICTURE);
      });
    const parts: RenderedPart[] = [];
    for (const width of NARROWER_WIDTHS.filter((narrower) => narrower < widest.size.width)) {
      parts.push(await toWebp(sharp(widest.content, { animated: true }).resize({ width })));
    }
    return [...parts, widest, await forSharing(sharp(widest.content))];
  },
};
