// A reply that is being written outlives the tab, and so does the key that it is sent under. Sending it again after a lost
// answer, from any tab, therefore sends nothing twice.
import type { LeadMessage, WhatsappFile } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { tidyText } from '@parkota/api-contract/rules/pasted-text';
import { useEffect, useSyncExternalStore } from 'react';
import { keptKey } from '../../../../session/kept';
import { asApiError, call } from '../../../shared/api/call';

interface Words {
  text: string;
  file?: WhatsappFile;
}

interface Kept extends Words {
  /** A try whose outcome is not known. `afterId` is the highest id that the thread had then. */
  tried?: Words & { key: string; afterId: number };
  /** It has come from a lead that was merged into this one, and has not been touched since. */
  isHandedOver?: boolean;
}

export const joinDrafts = (...texts: string[]): string => texts.filter(Boolean).join('\n\n');

export interface Reply extends Words {
  isHandedOver: boolean;
  change: (to: Partial<Words>) => void;
  send: () => Promise<void>;
}

const keyOf = (leadId: number): string => keptKey(`reply:${leadId}`);

/** What a full storage would not take. It must not stop the typing. */
const unstored = new Map<string, string>();
const CHANGED = 'parkota-reply';

const readJson = (leadId: number): string =>
  unstored.get(keyOf(leadId)) ?? localStorage.getItem(keyOf(leadId)) ?? '{"text":""}';

function read(leadId: number): Kept {
  const kept: Kept = JSON.parse(readJson(leadId));
  return kept;
}

function store(leadId: number, kept: Kept): void {
  const key = keyOf(leadId);
  try {
    if (kept.text || kept.file || kept.tried) localStorage.setItem(key, JSON.stringify(kept));
    else localStorage.removeItem(key);
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(kept));
  }
  dispatchEvent(new Event(CHANGED));
}

/** To changes in this tab and in others. */
function subscribe(onChange: () => void): () => void {
  for (const name of [CHANGED, 'storage']) addEventListener(name, onChange);
  return () => [CHANGED, 'storage'].forEach((name) => removeEventListener(name, onChange));
}

/** A lead has been merged into another, which is where their draft is looked for from now on. */
export function handOverReply(fromId: number, toId: number): void {
  const [from, to] = [read(fromId), read(toId)];
  const text = joinDrafts(to.text, from.text);
  // A try that is in doubt may have gone, so nobody is told that it has not.
  const isHandedOver = Boolean(from.text || from.file) && !from.tried;
  store(toId, { ...from, ...to, text, isHandedOver });
  store(fromId, { text: '' });
}

/** Below whatever has been typed already. */
export function addToReply(leadId: number, text: string): void {
  const kept = read(leadId);
  store(leadId, { ...kept, text: joinDrafts(kept.text, text) });
}

/** What was typed after the part that has gone stays. */
function without(sent: Words, { text, file }: Words): Words {
  return {
    text: text.startsWith(sent.text) ? text.slice(sent.text.length).trimStart() : text,
    file: file?.name === sent.file?.name ? undefined : file,
  };
}

/** The try that was in doubt has gone, with the words that it had unless others are given. */
function noteGone(leadId: number, sent?: Words): void {
  const now = read(leadId);
  if (now.tried) store(leadId, without(sent ?? now.tried, now));
}

export function useReply(leadId: number, messages: LeadMessage[]): Reply {
  const kept: Kept = JSON.parse(useSyncExternalStore(subscribe, () => readJson(leadId)));
  const { text, file, tried, isHandedOver = false } = kept;

  const hasGone = messages.some(
    (one) =>
      tried &&
      one.id > tried.afterId &&
      one.direction === 'out' &&
      one.text === tidyText(tried.text) &&
      one.file?.name === tried.file?.name,
  );
  useEffect(() => {
    if (hasGone) noteGone(leadId);
  }, [hasGone, leadId]);

  async function send(): Promise<void> {
    const key = tried?.key ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
    const afterId = Math.max(0, ...messages.map(({ id }) => id));
    store(leadId, { text, file, tried: tried ?? { text, file, key, afterId } });
    const body = { channel: 'whatsapp' as const, text, attach: file?.attach };
    try {
      await call('POST /api/leads/{id}/messages', { params: { id: leadId }, body, key });
    } catch (cause) {
      const { status, message } = asApiError(cause);
      if (status === 0 || status === 401 || status >= 500)
        throw new ApiError(status, 'The desk got no answer. Tap Send again: it will not go twice.');
      if (message.includes('Idempotency-Key')) {
        noteGone(leadId);
        throw new ApiError(status, 'Your earlier words had gone after all. What is here now has not.');
      }
      store(leadId, { ...read(leadId), tried: undefined });
      throw cause;
    }
    noteGone(leadId, { text, file });
  }

  return { text, file, isHandedOver, change: (to) => store(leadId, { text, file, tried, ...to }), send };
}
