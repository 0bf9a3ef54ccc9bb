// MP4 and QuickTime files are trees of boxes. Each begins with its size and a type of four letters.
import { open } from 'node:fs/promises';
import { RefusedFile } from './received-file';

/** These hold `©xyz`, `loci`, Apple's keys, XMP and makers' own notes, or what an editor left of them. */
const METADATA = new Set(['udta', 'meta', 'uuid', 'XMP_', 'free', 'skip']);
/** The boxes that may hold those, by the box that they are in. */
const CONTAINERS: Record<string, string[]> = {
  file: ['moov', 'moof'],
  moov: ['trak'],
  trak: ['mdia'],
  moof: ['traf'],
};
const OPENING_BOXES = new Set(['ftyp', 'moov', 'mdat', 'wide', 'free', 'skip']);
const MOST_BOXES = 100_000;
const ZEROS = Buffer.alloc(64 * 1024);

interface Bytes {
  read(start: number, length: number): Promise<Buffer>;
  write(start: number, content: Buffer): Promise<unknown>;
}

async function blankMetadata(bytes: Bytes, length: number): Promise<void> {
  let boxes = 0;
  async function walk(parent: string, from: number, to: number): Promise<void> {
    for (let start = from; start + 8 <= to;) {
      if (++boxes > MOST_BOXES)
        throw new RefusedFile('This video is in too many pieces. Please save it as an ordinary MP4.');
      const head = await bytes.read(start, 16);
      const [declared, type] = [head.readUInt32BE(), head.toString('latin1', 4, 8)];
      // A size of 1 is followed by the real one in 64 bits, and 0 means "to the end".
      const isLong = declared === 1 && head.length === 16;
      const size = isLong ? Number(head.readBigUInt64BE(8)) : declared || to - start;
      const [body, end] = [start + (isLong ? 16 : 8), Math.min(start + size, to)];
      if (end < body || (start === 0 && !OPENING_BOXES.has(type))) return;

      if (METADATA.has(type)) {
        await bytes.write(start + 4, Buffer.from('free'));
        for (let at = body; at < end; at += ZEROS.length) await bytes.write(at, ZEROS.subarray(0, end - at));
      } else if (CONTAINERS[parent]?.includes(type)) await walk(type, body, end);
      start = end;
    }
  }
  await walk('file', 0, length);
}

/**
 * Turns a video's metadata into empty `free` boxes, in place. Nothing moves, so the offsets of its frames stay right,
 * and its rotation is elsewhere. A container of another family, such as WebM, is left as it is.
 */
export async function removeLocation(video: string | Buffer, length: number): Promise<void> {
  if (typeof video !== 'string') {
    const inMemory: Bytes = {
      read: async (start, count) => video.subarray(start, start + count),
      write: async (start, content) => content.copy(video, start),
    };
    return blankMetadata(inMemory, length);
  }
  const file = await open(video, 'r+');
  const onDisk: Bytes = {
    async read(start, count) {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(count), 0, count, start);
      return buffer.subarray(0, bytesRead);
    },
    write: (start, content) => file.write(content, 0, content.length, start),
  };
  await blankMetadata(onDisk, length).finally(() => file.close());
}
