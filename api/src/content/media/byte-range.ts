export interface ByteRange {
  start: number;
  end: number;
}

/** What a `Range` header asks for. Undefined means the whole file: RFC 9110 lets a server ignore any other form. */
export function byteRange(
  header: string | undefined,
  bytes: number,
): ByteRange | 'unsatisfiable' | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(header ?? '') ?? [];
  if (!first && !last) return undefined;
  if (first && last && Number(first) > Number(last)) return undefined;
  const start = first ? Number(first) : Math.max(0, bytes - Number(last));
  const end = first && last ? Math.min(Number(last), bytes - 1) : bytes - 1;
  return start < bytes ? { start, end } : 'unsatisfiable';
}
