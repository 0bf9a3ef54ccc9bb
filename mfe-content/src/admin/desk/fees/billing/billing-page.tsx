import type { ReactNode } from 'react';
import { useRead } from '../../../shared/api/queries';
import { defineAdminPage } from '../../../shared/frame/define-admin';
import { Screen } from '../../../shared/ui/screen';
import { Loaded } from '../../../shared/ui/states';
import { BackToFees } from '../back-to-fees';
import { BillingForm } from './billing-form';

function BillingScreen(): ReactNode {
  return (
    <Screen title="Billing" lede="What your receipts say, and how students pay." actions={<BackToFees />}>
      <Loaded query={useRead('GET /api/billing')}>{(billing) => <BillingForm billing={billing} />}</Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Billing', roles: [], Component: BillingScreen });
