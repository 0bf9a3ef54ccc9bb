import type { ReactNode } from 'react';
import { FormDialog } from './form-dialog';

interface ConfirmProps {
  title: string;
  /** The label of the button that does it. */
  action: string;
  /** The dialog closes when this resolves, and shows its error when it rejects. */
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something is done. It is open for as long as it is rendered. */
export function Confirm({ onConfirm, children, ...dialog }: ConfirmProps): ReactNode {
  return (
    <FormDialog {...dialog} onSubmit={() => onConfirm()}>
      {() => <div>{children}</div>}
    </FormDialog>
  );
}
