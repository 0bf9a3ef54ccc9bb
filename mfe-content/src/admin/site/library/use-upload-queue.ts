import { FILE_RULES, kindOfType, refusalOf } from '@parkota/api-contract/rules/uploads';
import { useEffect, useEffectEvent, useState } from 'react';
import { asApiError, call } from '../../shared/api/call';
import { readAgain } from '../../shared/api/queries';
import type { SendOptions } from '../../shared/api/send';

export interface Queued {
  file: File;
  state: 'waiting' | 'added' | 'duplicate' | 'failed';
  /** Why it failed, or the name that the library has it under. */
  note?: string;
  /** It failed on its way, and not for what it is. */
  canRetry?: boolean;
}

interface UploadQueue {
  queue: Queued[];
  /** How much of the first waiting file has been sent, from 0 to 1. */
  share: number;
  add: (files: File[]) => void;
}

const isPicture = ({ type, name }: File): boolean =>
  kindOfType(type)
    ? kindOfType(type) === 'image'
    : /\.(jpe?g|png|webp|gif|avif|tiff?|svg|hei[cf])$/i.test(name);

async function send(file: File, options: SendOptions): Promise<Queued> {
  const refusal = refusalOf(file, isPicture(file) ? FILE_RULES.picture : FILE_RULES.library);
  if (refusal) return { file, state: 'failed', note: refusal };
  const body = new FormData();
  body.append('file', file);
  try {
    const { isDuplicate, name } = await (isPicture(file)
      ? call('POST /api/media', { body, ...options })
      : call('POST /api/media/files', { body, ...options }));
    return { file, state: isDuplicate ? 'duplicate' : 'added', note: name };
  } catch (cause) {
    const { status, message } = asApiError(cause);
    const note = message === FILE_RULES.documentFile.wrongKind ? FILE_RULES.library.wrongKind : message;
    return { file, state: 'failed', note, canRetry: status !== 400 && status !== 413 };
  }
}

/** Sends files one at a time, each in a request of its own, so that one that fails spoils no other. */
export function useUploadQueue(): UploadQueue {
  const [queue, setQueue] = useState<Queued[]>([]);
  const [share, setShare] = useState(0);
  const current = queue.find(({ state }) => state === 'waiting');
  const finish = useEffectEvent((outcome: Queued) => {
    setQueue((all) => all.map((each) => (each === current ? outcome : each)));
    void readAgain();
  });

  useEffect(() => {
    if (!current) return undefined;
    const stop = new AbortController();
    const { signal } = stop;
    window.addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    void send(current.file, { signal, onProgress: setShare }).then(
      (outcome) => signal.aborted || finish(outcome),
    );
    return () => stop.abort();
  }, [current]);

  function add(files: File[]): void {
    const added = files.map((file): Queued => ({ file, state: 'waiting' }));
    // The report of an upload that has ended makes way for the new one.
    setQueue(current ? [...queue, ...added] : added);
  }
  return { queue, share, add };
}
