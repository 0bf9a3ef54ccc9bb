import { ButtonLink, Icon } from '@parkota/kit';
import { ArrowLeft } from 'lucide';
import type { ReactNode } from 'react';

export function BackToFees(): ReactNode {
  return (
    <ButtonLink $look="quiet" href="/admin/fees">
      <Icon icon={ArrowLeft} /> Back to Fees
    </ButtonLink>
  );
}
