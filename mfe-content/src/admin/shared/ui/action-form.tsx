import { Actions, Button, Notice, Stack } from '@parkota/kit';
import { useLayoutEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { useAction } from '../api/use-action';

export interface ActionFormProps {
  /** The label of the button that sends it. */
  action: string;
  /** The form is emptied when this resolves. When it rejects, what was typed stays. */
  onSubmit: (fields: Record<string, string>) => Promise<unknown>;
  onCancel?: () => void;
  /** Given what the API found wrong with each field. */
  children: (faults: Record<string, string>) => ReactNode;
}

/** A short form that makes one call. A refusal is told once: beside its field, or else above the buttons. */
export function ActionForm({ action, onSubmit, onCancel, children }: ActionFormProps): ReactNode {
  const { run, isBusy, error } = useAction();
  const form = useRef<HTMLFormElement>(null);
  const [isFieldMarked, setFieldMarked] = useState(false);
  useLayoutEffect(() => {
    const marked = error && form.current?.querySelector<HTMLElement>('[aria-invalid]');
    setFieldMarked(Boolean(marked));
    marked?.focus();
  }, [error]);

  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields: Record<string, string> = {};
    for (const [name, value] of new FormData(event.currentTarget)) {
      if (typeof value === 'string') fields[name] = value;
    }
    run(() => onSubmit(fields).then(() => form.current?.reset()));
  }

  return (
    <Stack as="form" ref={form} method="post" onSubmit={send}>
      {children(error?.fields ?? {})}
      {error && !isFieldMarked && <Notice tone="error">{error.message}</Notice>}
      <Actions>
        <Button type="submit" disabled={isBusy} aria-busy={isBusy}>
          {action}
        </Button>
        {onCancel && (
          <Button $look="outline" onClick={onCancel}>
            Cancel
          </Button>
        )}
      </Actions>
    </Stack>
  );
}
