// A video's metadata is overwritten in place. Nothing moves, so the offsets of its frames stay right.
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
const MOST_PIECES = 100_000;
const WEBM = { header: 0x1a_45_df_a3, segment: 0x18_53_80_67, tags: 0x12_54_c3_67, void: 0xec };
const ZEROS = Buffer.alloc(64 * 1024);

interface Bytes {
  read(start: number, length: number): Promise<Buffer>;
  write(start: number, content: Buffer): Promise<unknown>;
}

async function zero(bytes: Bytes, from: number, to: number): Promise<void> {
  for (let at = from; at < to; at += ZEROS.length) await bytes.write(at, ZEROS.subarray(0, to - at));
}

function refuseIfTooMany(pieces: number): void {
  if (pieces > MOST_PIECES)
    throw new RefusedFile('This video is in too many pieces. Please save it as an ordinary MP4.');
}

/** MP4 and QuickTime are trees of boxes, each with a size and a type of four letters. Rotation is in none of these. */
async function blankBoxes(bytes: Bytes, length: number): Promise<void> {
  let boxes = 0;
  async function walk(parent: string, from: number, to: number): Promise<void> {
    for (let start = from; start + 8 <= to;) {
      refuseIfTooMany(++boxes);
      const head = await bytes.read(start, 16);
      const [declared, type] = [head.readUInt32BE(), head.toString('latin1', 4, 8)];
      // A size of 1 is followed by the real one in 64 bits, and 0 means "to the end".
      const isLong = declared === 1 && head.length === 16;
      const size = isLong ? Number(head.readBigUInt64BE(8)) : declared || to - start;
      const [body, end] = [start + (isLong ? 16 : 8), Math.min(start + size, to)];
      if (end < body || (start === 0 && !OPENING_BOXES.has(type))) return;

      if (METADATA.has(type)) {
        await bytes.write(start + 4, Buffer.from('free'));
        await zero(bytes, body, end);
      } else if (CONTAINERS[parent]?.includes(type)) await walk(type, body, end);
      start = end;
    }
  }
  await walk('file', 0, length);
}

/** In WebM an id or a size takes one byte more than it has leading zero bits. */
const lengthOf = (firstByte = 0): number => Math.clz32(firstByte) - 23;

/** A phone's video that was converted to WebM has its location among the tags. They become one void element. */
async function blankTags(bytes: Bytes, length: number): Promise<void> {
  for (let start = 0, elements = 0; start + 12 <= length; refuseIfTooMany(++elements)) {
    const head = await bytes.read(start, 12);
    const idLength = lengthOf(head[0]);
    const sizeLength = lengthOf(head[idLength]);
    if (idLength > 4 || sizeLength > 8) return;
    const id = head.readUIntBE(0, idLength);
    const size = head
      .subarray(idLength, idLength + sizeLength)
      .reduce((sum, byte, place) => sum * 256 + (place === 0 ? byte & (0xff >> sizeLength) : byte), 0);
    const body = start + idLength + sizeLength;
    const end = Math.min(body + size, length);
    if (id === WEBM.tags && end - body >= 9) {
      const opening = Buffer.from([WEBM.void, 1, 0, 0, 0, 0, 0, 0, 0]);
      opening.writeUInt32BE(end - body - 9, 5);
      await bytes.write(body, opening);
      await zero(bytes, body + 9, end);
    }
    start = id === WEBM.segment ? body : end;
  }
}

async function blankMetadata(bytes: Bytes, length: number): Promise<void> {
  const isWebm = length >= 4 && (await bytes.read(0, 4)).readUInt32BE() === WEBM.header;
  return (isWebm ? blankTags : blankBoxes)(bytes, length);
}

/** Changes a temporary file, or content in memory. A container of another family, such as AVI, is left as it is. */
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
