import sharp from 'sharp';

/** A picture for `setInputFiles`. */
export async function pictureFile(name: string) {
  const create = { width: 700, height: 500, channels: 3, background: '#0f5f5a' } as const;
  return { name, mimeType: 'image/jpeg', buffer: await sharp({ create }).jpeg().toBuffer() };
}
