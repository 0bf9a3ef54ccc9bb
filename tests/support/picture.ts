import sharp from 'sharp';

/** A picture for `setInputFiles`. Two of the same width are one file to the library. */
export async function pictureFile(name: string, width = 700) {
  const create = { width, height: 500, channels: 3, background: '#0f5f5a' } as const;
  return { name, mimeType: 'image/jpeg', buffer: await sharp({ create }).jpeg().toBuffer() };
}
