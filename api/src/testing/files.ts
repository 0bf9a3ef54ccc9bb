// Files for tests, made on the spot.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import type { Context } from '../platform/context';

export const jpeg = (width = 800, height = 600) =>
  sharp({ create: { width, height, channels: 3, background: '#b8452f' } })
    .jpeg()
    .toBuffer();

/** Has the marks by which a PDF is known, and exactly this many bytes. */
export function pdf(bytes = 200) {
  const content = Buffer.alloc(bytes, ' ');
  content.write('%PDF-1.7\n');
  content.write('\n%%EOF\n', bytes - 7);
  return content;
}

/** Has the box by which an MP4 is known, and exactly this many bytes. It does not play. */
export function mp4(bytes = 2000) {
  return Buffer.concat([Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom', 'latin1')], bytes);
}

/** A multipart body for `api.owner.post(url, formOf({ title: 'A', pdf: [pdf(), 'a.pdf'] }))`. */
export function formOf(fields: Record<string, string | [content: Buffer, name: string, type?: string]>) {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) {
    if (typeof value === 'string') form.append(field, value);
    else form.append(field, new File([new Uint8Array(value[0])], value[1], { type: value[2] }));
  }
  return form;
}

/** All that uploads have left anywhere: rows, stored objects and temporary files. */
export async function traces({ config, db }: Context) {
  const namesIn = (folder) => readdir(join(config.dataFolder, folder)).catch(() => []);
  const rows = await db.selectFrom('media').select('key').orderBy('id').execute();
  return { rows, stored: await namesIn('files/media'), temporary: await namesIn('incoming') };
}
