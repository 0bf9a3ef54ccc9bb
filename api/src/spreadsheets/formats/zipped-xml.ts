import { IMPORT_LIMITS } from '@parkota/api-contract/rules/spreadsheets';
import { SaxesParser } from 'saxes';
import yauzl, { type Entry } from 'yauzl';
import { unpacksTooLarge } from './sheet';

export type Attributes = Record<string, string | undefined>;

/** Names come without their prefix, as some programs write `x:row`. */
export interface XmlReader {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what stood just before the end tag, which is all of it for an element without children. */
  close?(name: string, text: string): void;
  /** True when the rest is not wanted. */
  isDone?(): boolean;
}

/** Streams one part of an archive through `reader`. A part that is not there has no elements. */
export type ReadPart = (path: string | undefined, reader: XmlReader) => Promise<void>;

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

function parserFor(reader: XmlReader): SaxesParser<{ xmlns: false }> {
  const parser = new SaxesParser({ xmlns: false, position: false });
  let text = '';
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    reader.open?.(local(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    reader.close?.(local(name), text);
    text = '';
  });
  return parser;
}

export async function openZippedXml(file: Buffer): Promise<ReadPart> {
  const zip = await yauzl.fromBufferPromise(file);
  const entries = new Map<string | undefined, Entry>();
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    // yauzl fails on a part that is longer than it says here.
    bytes += entry.uncompressedSize;
    if (bytes > IMPORT_LIMITS.unpackedMb * 2 ** 20) throw unpacksTooLarge();
    entries.set(entry.fileName.toLowerCase(), entry);
  }

  return async (path, reader) => {
    const entry = entries.get(path?.toLowerCase());
    if (!entry) return;
    const [parser, decoder] = [parserFor(reader), new TextDecoder()];
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      parser.write(decoder.decode(chunk, { stream: true }));
      if (reader.isDone?.()) return;
    }
    parser.close();
  };
}
