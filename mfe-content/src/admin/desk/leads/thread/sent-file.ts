import type { MessageFile, WhatsappFile } from '@parkota/api-contract';

/** The receipt or the syllabus that a message of ours carried. Any other file is the message's own. */
export function sentFileOf({ name, url }: MessageFile): WhatsappFile | undefined {
  if (!url) return undefined;
  const paymentId = Number(/^\/api\/payments\/(\d+)\//.exec(url)?.[1]);
  if (paymentId) return { name, attach: { kind: 'receipt', paymentId } };
  return url.startsWith('/api/') ? undefined : { name, attach: { kind: 'syllabus' } };
}
