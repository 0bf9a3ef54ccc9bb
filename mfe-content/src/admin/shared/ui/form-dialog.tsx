import { Dialog } from '@parkota/kit';
import { useId, type ReactNode } from 'react';
import { ActionForm, type ActionFormProps } from './action-form';

interface FormDialogProps extends Omit<ActionFormProps, 'onCancel'> {
  title: string;
  /** Also called once `onSubmit` has resolved. */
  onClose: () => void;
}

/** It is open for as long as it is rendered. */
export function FormDialog({ title, action, onSubmit, onClose, children }: FormDialogProps): ReactNode {
  return (
    <Dialog id={useId()} title={title} open onOpenChange={onClose}>
      <ActionForm action={action} onSubmit={(fields) => onSubmit(fields).then(onClose)} onCancel={onClose}>
        {children}
      </ActionForm>
    </Dialog>
  );
}
