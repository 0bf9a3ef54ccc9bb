// Backups are encrypted in age's format, so the `age` program opens them too.
import { StartError } from '../platform/start-error';
import type { Bytes } from './archive';

function streamOf(chunks: AsyncIterator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
}

/** The source has ended when this does, so a reader that gives up leaves no snapshot or file open. */
async function* through(
  source: Bytes,
  change: (stream: ReadableStream<Uint8Array>) => Promise<ReadableStream<Uint8Array>>,
): Bytes {
  const chunks = source[Symbol.asyncIterator]();
  try {
    yield* await change(streamOf(chunks));
  } finally {
    await chunks.return?.();
  }
}

/** `keys` are secret keys of age, of which one must fit. */
export function decrypt(encrypted: Bytes, keys: string[]): Bytes {
  return through(encrypted, async (stream) => {
    const decrypter = new (await import('age-encryption')).Decrypter();
    for (const key of keys) decrypter.addIdentity(key);
    return decrypter.decrypt(stream).catch((error: unknown) => {
      if (!String(error).includes('no identity matched')) throw error;
      throw new StartError(
        'This key does not open the backup; use the one whose public half was in BACKUP_RECIPIENT when it was made.',
      );
    });
  });
}

export interface Cipher {
  encrypt(plain: Bytes): Bytes;
  /** Opens only what this cipher has encrypted. */
  decrypt(encrypted: Bytes): Bytes;
}

/**
 * The server has none of the recipients' secret keys. So that it can read its backup back, it adds a recipient of its
 * own, whose key is never stored. Without recipients, bytes pass as they are.
 */
export async function createCipher(recipients: string[]): Promise<Cipher> {
  if (recipients.length === 0) return { encrypt: (plain) => plain, decrypt: (plain) => plain };
  const age = await import('age-encryption');
  const ownKey = await age.generateX25519Identity();
  const encrypter = new age.Encrypter();
  for (const recipient of [...recipients, await age.identityToRecipient(ownKey)])
    encrypter.addRecipient(recipient);
  return {
    encrypt: (plain) => through(plain, (stream) => encrypter.encrypt(stream)),
    decrypt: (encrypted) => decrypt(encrypted, [ownKey]),
  };
}
