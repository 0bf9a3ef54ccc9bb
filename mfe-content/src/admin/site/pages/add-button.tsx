import type { DocumentKind } from '@parkota/api-contract';
import { Button, Dialog, Icon } from '@parkota/kit';
import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Menu } from '../../shared/ui/menu';
import { AddDialog } from './add-dialog';

/** Asks what to add, and then for its title. */
export function AddButton({ kinds }: { kinds: DocumentKind[] }): ReactNode {
  const [step, setStep] = useState<'choosing' | DocumentKind>();
  const close = (): void => setStep(undefined);
  const addable = kinds.filter(({ plural }) => plural);
  addable.sort(
    (a, b) => Number(b.catalogue !== null) - Number(a.catalogue !== null) || a.label.localeCompare(b.label),
  );
  return (
    <>
      <Button onClick={() => setStep('choosing')}>
        <Icon icon={Plus} /> New
      </Button>
      {step === 'choosing' && (
        <Dialog id="add-page" title="What would you like to add?" open onOpenChange={close}>
          <Menu entries={addable.map((kind) => ({ label: kind.label, act: () => setStep(kind) }))} />
        </Dialog>
      )}
      {typeof step === 'object' && <AddDialog kind={step} onClose={close} />}
    </>
  );
}
