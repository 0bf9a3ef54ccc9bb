/** An address as people read it, with its Hindi letters in place of their codes. */
export function readable(address: string): string {
  try {
    return decodeURI(address);
  } catch {
    return address;
  }
}
