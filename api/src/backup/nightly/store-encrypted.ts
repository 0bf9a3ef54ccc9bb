import { Readable } from 'node:stream';
import type { Storage } from '../../platform/storage/storage';
import type { Bytes } from '../archive';
import { checkBackup, type Contents } from '../check-backup';

function streamOf(chunks: AsyncIterator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
}

/**
 * Stores a backup in age's format, and reads it back whole. The server has none of the recipients' private keys, so for
 * that it adds a recipient of its own, whose key is forgotten when this returns.
 */
export async function storeEncrypted(
  shelf: Storage,
  name: string,
  recipients: string[],
  backup: Bytes,
): Promise<Contents & { bytes: number }> {
  const age = await import('age-encryption');
  const [encrypter, decrypter] = [new age.Encrypter(), new age.Decrypter()];
  const ownKey = await age.generateX25519Identity();
  for (const recipient of [...recipients, await age.identityToRecipient(ownKey)])
    encrypter.addRecipient(recipient);
  decrypter.addIdentity(ownKey);

  const plain = backup[Symbol.asyncIterator]();
  let stored: Readable | undefined;
  let bytes = 0;

  async function* counted(content: Bytes): AsyncGenerator<Uint8Array> {
    for await (const chunk of content) {
      bytes += chunk.length;
      yield chunk;
    }
  }

  try {
    await shelf.put(name, Readable.from(await encrypter.encrypt(streamOf(plain)), { objectMode: false }));
    stored = await shelf.get(name);
    if (!stored) throw new Error('The file was gone when it was read back.');
    return { ...(await checkBackup(await decrypter.decrypt(streamOf(counted(stored))))), bytes };
  } catch (error) {
    await shelf.remove(name).catch(() => {});
    throw error;
  } finally {
    stored?.destroy();
    // A shelf that has refused may have stopped reading, and the backup holds the database's snapshot until it ends.
    await plain.return?.();
  }
}
