// A write whose answer was lost may have been stored. Sent again, it must carry the same key, also after a reload.
// So a key is a digest of the body after a random part, which an address keeps until a write to it is answered.
import { keptKey } from '../../../session/kept';

/** A file counts by its name and size, so that it need not be read. */
function describe(body: unknown): string {
  const content = body instanceof FormData ? [...body] : body;
  return JSON.stringify(content ?? null, (_, value: unknown) =>
    value instanceof Blob ? [value instanceof File && value.name, value.size] : value,
  );
}

/** FNV-1a. The browser's own digests need HTTPS, which a site on an office network may not have. */
function digestOf(text: string): number {
  let digest = 0x81_1c_9d_c5;
  for (let at = 0; at < text.length; at++) digest = Math.imul(digest ^ text.charCodeAt(at), 0x01_00_01_93);
  return digest >>> 0;
}

export interface WriteKey {
  key: string;
  /** The API has said whether it stored the write, so the same again would be meant as another. */
  forget: () => void;
}

export function keyFor(write: string, body: unknown): WriteKey {
  const name = keptKey(`unanswered:${write}`);
  const random = sessionStorage.getItem(name) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  try {
    sessionStorage.setItem(name, random);
  } catch {
    // A full storage must not stop a save.
  }
  return { key: `${random}-${digestOf(describe(body))}`, forget: () => sessionStorage.removeItem(name) };
}
