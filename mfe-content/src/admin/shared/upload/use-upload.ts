import { useEffect, useEffectEvent, useState } from 'react';
import { asApiError } from '../api/call';
import type { SendOptions } from '../api/send';

export interface Upload {
  /** The file that is on its way. */
  file: File | null;
  /** How much of it has been sent, from 0 to 1. */
  share: number;
  failure: string | undefined;
  /** Null gives up the one on its way. */
  choose: (file: File | null) => void;
}

/** Sends a file as soon as it is chosen. It is kept for good once its address is saved in a form. */
export function useUpload<Answer>(
  send: (body: FormData, options: SendOptions) => Promise<Answer>,
  onDone: (answer: Answer) => void,
  onBusyChange?: (isBusy: boolean) => void,
): Upload {
  const [file, setFile] = useState<File | null>(null);
  const [share, setShare] = useState(0);
  const [failure, setFailure] = useState<string>();
  const begin = useEffectEvent(send);
  const accept = useEffectEvent(onDone);
  const setBusy = useEffectEvent((isBusy: boolean) => onBusyChange?.(isBusy));

  useEffect(() => {
    if (!file) return undefined;
    const stop = new AbortController();
    const { signal } = stop;
    const body = new FormData();
    body.append('file', file);
    setBusy(true);
    void begin(body, { signal, onProgress: setShare })
      .then((answer) => signal.aborted || accept(answer))
      .catch((cause: unknown) => signal.aborted || setFailure(asApiError(cause).message))
      .finally(() => signal.aborted || setFile(null));
    return () => {
      stop.abort();
      setBusy(false);
    };
  }, [file]);

  function choose(chosen: File | null): void {
    setFailure(undefined);
    setFile(chosen);
  }
  return { file, share, failure, choose };
}
