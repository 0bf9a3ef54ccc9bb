import { Button, Icon } from '@parkota/kit';
import { History } from 'lucide';
import type { ReactNode } from 'react';

export function VersionsButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <Button $look="quiet" onClick={onClick}>
      <Icon icon={History} />
      Versions
    </Button>
  );
}
