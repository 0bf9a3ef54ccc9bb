import { Button, Icon } from '@parkota/kit';
import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useInboxAddress } from '../../url-state';
import { AddLeadDialog } from './add-lead-dialog';

/** Android's Share menu opens the dialog too: it leads to `/admin#shared=WORDS`. */
export function AddLeadButton(): ReactNode {
  const { go } = useInboxAddress();
  const shared = new URLSearchParams(useLocation().hash.slice(1)).get('shared');
  const [isAdding, setIsAdding] = useState(false);

  function close(lead?: number): void {
    setIsAdding(false);
    // Back must not lead to the shared words, which would be added twice.
    if (lead || shared !== null) go(lead ? { lead } : {}, { replace: shared !== null });
  }
  return (
    <>
      <Button $look="outline" style={{ minHeight: 44, padding: '0 14px' }} onClick={() => setIsAdding(true)}>
        <Icon icon={Plus} />
        Add a lead
      </Button>
      {(isAdding || shared !== null) && <AddLeadDialog key={shared} shared={shared ?? ''} onClose={close} />}
    </>
  );
}
