import { Checkbox, Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';

interface SwitchProps {
  label: string;
  isOn: boolean;
  save: (isOn: boolean) => Promise<unknown>;
}

/** A tick box that is saved as it is tapped, and goes back if that fails. */
export function Switch({ label, isOn, save }: SwitchProps): ReactNode {
  const { run, isBusy, error } = useAction();
  const [tap, setTap] = useState<{ from: boolean; to: boolean }>();
  // What was tapped shows until the stored value moves.
  if (tap && tap.from !== isOn) setTap(undefined);

  function change(to: boolean): void {
    if (isBusy) return;
    setTap({ from: isOn, to });
    run(() => save(to));
  }
  return (
    <div>
      <Checkbox
        label={label}
        checked={tap && !error ? tap.to : isOn}
        onChange={({ target }) => change(target.checked)}
      />
      {error && <Notice tone="error">{error.message}</Notice>}
    </div>
  );
}
