const MAX_LENGTH = 200;
const ESCAPED_BY_BROWSERS: Record<string, string> = { '%22': '"', '%0A': ' ', '%0D': ' ' };

/** A name as the editor knows it, less what an address, a header or the database could not hold. */
export function cleanFileName(sent: string | undefined): string {
  const name = (sent ?? '')
    .replace(/%22|%0A|%0D/g, (escape) => ESCAPED_BY_BROWSERS[escape] ?? escape)
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069/\\]/gu, '')
    .trim();
  const characters = Array.from(/^\.*$/.test(name) ? 'upload' : name);
  // The end is kept for the sake of the extension.
  if (characters.length > MAX_LENGTH) characters.splice(MAX_LENGTH - 10, characters.length - MAX_LENGTH);
  return characters.join('');
}

/** RFC 6266: the name in UTF-8, after an ASCII one for programs that know no better. */
export function contentDisposition(name: string): string {
  const ascii = name.replace(/[^ -~]|["\\%]/g, '_');
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  return `inline; filename="${ascii}"; filename*=UTF-8''${encoded}`;
}
