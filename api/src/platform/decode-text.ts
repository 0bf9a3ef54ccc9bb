import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Western text has an accent here and there, and never these. They are another alphabet, read wrongly. */
const GARBLED = /[\xa1-\xff]{4}|à[¤¥]|\uFFFD/;
const NOT_TEXT = /\0.\0.\0/;

/** A text file as people save one. There is no `text` if it is not text in a known encoding. */
export function decodeText(file: Buffer): { text?: string; isWestern: boolean } {
  // Excel saves "CSV UTF-8" and "Unicode text" with a byte-order mark, and plain "CSV" as Windows-1252.
  const isWestern = !getBOMEncoding(file) && !isUtf8(file);
  const text = legacyHookDecode(file, isWestern ? 'windows-1252' : 'utf-8');
  const isText = !NOT_TEXT.test(text.slice(0, 200)) && (isUtf8(file) || !GARBLED.test(text));
  return { text: isText ? text : undefined, isWestern };
}
