import { Dialog } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Menu } from '../ui/menu';
import type { FormField } from './schema';

interface BlockDialogProps {
  /** What one of them is called, such as "block". */
  noun: string;
  types: FormField[];
  onChoose: (type: FormField) => void;
  onClose: () => void;
}

export function BlockDialog({ noun, types, onChoose, onClose }: BlockDialogProps): ReactNode {
  function choose(type: FormField): void {
    onClose();
    onChoose(type);
  }
  return (
    <Dialog id="add-block" title={`Add a ${noun}`} open onOpenChange={onClose}>
      <Menu
        entries={types.map((type) => ({
          label: type.title,
          hint: type.description,
          act: () => choose(type),
        }))}
      />
    </Dialog>
  );
}
