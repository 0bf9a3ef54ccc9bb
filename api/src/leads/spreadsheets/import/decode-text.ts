import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { refuseFile } from './sheet';

const SAVE_AGAIN = 'Save it as "CSV UTF-8" or as XLSX, and try again.';

/** In UTF-16 every separator and digit has a zero byte, which other text never has. */
function isUtf16(bytes: Buffer): boolean {
  const start = bytes.subarray(0, 2000);
  return (
    /^(?:fffe|feff)/.test(start.toString('hex', 0, 2)) ||
    start.filter((byte) => byte === 0).length > start.length / 8
  );
}

/** UTF-8, UTF-16, or the Western encoding in which Excel saves a plain "CSV". Any other is refused, not guessed. */
export function decodeText(bytes: Buffer): { text: string; notes: string[] } {
  if (isUtf16(bytes)) return { text: iconv.decode(bytes, 'utf-16'), notes: [] };
  if (isUtf8(bytes)) return { text: iconv.decode(bytes, 'utf-8'), notes: [] };
  if (bytes.includes(0)) throw refuseFile('This is neither a CSV nor an XLSX file.');

  // Western text has an accent here and there. Other scripts, and UTF-8 with a stray byte, have runs of high bytes.
  const latin = bytes.toString('latin1');
  const text = iconv.decode(bytes, 'windows-1252');
  if (
    /[\xa1-\xff]{4}|[\xc2\xc3][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}/.test(latin) ||
    text.includes('\uFFFD')
  ) {
    throw refuseFile(`The file's encoding is mixed or unknown, so names could come out wrong. ${SAVE_AGAIN}`);
  }
  return {
    text,
    notes: [
      'The file is not UTF-8, and was read as Western European (Windows-1252). Check any accented letters.',
    ],
  };
}
