import { deflateRawSync, inflateRawSync } from 'node:zlib';

const BLOCK_CHARACTERS = 16_384;
const PLAIN_BYTES = 16 * 2 ** 20;

interface Block {
  /** The place in the list of its first text. */
  first: number;
  /** Where each of its texts ends, in bytes. */
  ends: Uint32Array;
  bytes: Buffer;
  isCompressed: boolean;
}

/** A long list of texts, kept outside the JavaScript heap, and compressed once it outgrows a usual file. */
export class PackedList {
  #blocks: Block[] = [];
  #waiting: string[] = [];
  #waitingCharacters = 0;
  #bytes = 0;
  #opened?: { block: Block; bytes: Buffer };
  length = 0;

  push(text: string): void {
    this.length++;
    this.#waiting.push(text);
    this.#waitingCharacters += text.length + 1;
    if (this.#waitingCharacters >= BLOCK_CHARACTERS) this.#pack();
  }

  /** Empty for a place that the list does not have. */
  at(index: number): string {
    const packed = this.length - this.#waiting.length;
    if (index >= packed) return this.#waiting[index - packed] ?? '';
    const block = this.#blockOf(index);
    if (!block || !(index >= 0)) return '';
    const at = index - block.first;
    return this.#open(block).toString('utf8', block.ends[at - 1] ?? 0, block.ends[at]);
  }

  #pack(): void {
    const texts = this.#waiting.splice(0).map((text) => Buffer.from(text));
    let end = 0;
    const ends = Uint32Array.from(texts, (text) => (end += text.length));
    const plain = Buffer.concat(texts);
    const isCompressed = (this.#bytes += plain.length) > PLAIN_BYTES;
    // A copy, because zlib answers with a part of a larger buffer.
    const bytes = isCompressed ? Buffer.from(deflateRawSync(plain, { level: 1 })) : plain;
    this.#blocks.push({ first: this.length - texts.length, ends, bytes, isCompressed });
    this.#waitingCharacters = 0;
  }

  #blockOf(index: number): Block | undefined {
    let [low, high] = [0, this.#blocks.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (Number(this.#blocks[middle]?.first) <= index) low = middle;
      else high = middle - 1;
    }
    return this.#blocks[low];
  }

  #open(block: Block): Buffer {
    if (!block.isCompressed) return block.bytes;
    if (this.#opened?.block !== block) this.#opened = { block, bytes: inflateRawSync(block.bytes) };
    return this.#opened.bytes;
  }
}
