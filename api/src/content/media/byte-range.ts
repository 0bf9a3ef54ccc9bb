import parseRange from 'range-parser';

/** What a `Range` header asks for. Undefined means the whole file: RFC 9110 lets a server ignore any other form. */
export function byteRange(header: string, bytes: number): parseRange.Range | 'unsatisfiable' | undefined {
  const ranges = parseRange(bytes, header);
  // "The last n bytes" of a shorter file is all of it.
  if (ranges === -1) return /=-[1-9]/.test(header) ? undefined : 'unsatisfiable';
  return ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
}
