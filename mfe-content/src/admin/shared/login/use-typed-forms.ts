import { useEffect, useState } from 'react';

/**
 * Answers whether leaving the screen would lose something that was typed. What stands in an element marked
 * `data-keeps-work` stores its own work, but a dialog that opens from it does not.
 */
export function useTypedForms(): () => boolean {
  const [forms] = useState(() => new Set<Element>());
  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    const note = ({ target }: Event): void => {
      if (!(target instanceof Element)) return;
      const place = target.closest('dialog, [data-keeps-work]') ?? target.closest('form');
      if (place && !place.hasAttribute('data-keeps-work')) forms.add(place);
      for (const form of forms) if (!form.isConnected) forms.delete(form);
    };
    addEventListener('input', note, options);
    addEventListener('reset', ({ target }) => target instanceof Element && forms.delete(target), options);
    return () => stop.abort();
  }, [forms]);
  return () => [...forms].some(({ isConnected }) => isConnected);
}
