import type { Documents } from '@parkota/contract';
import type { Words } from './kind.server';

export async function readWords(documents: Documents): Promise<Words> {
  const words = await documents.find<Words>('service-words.shared');
  if (!words) throw new Error('The words that the service pages share are missing.');
  return words;
}
