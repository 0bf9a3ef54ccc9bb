import type { Admission, LeadPage, PaymentClaim } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Button, Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useIsAllowed } from '../../../../session/session';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { useNow } from '../when';
import { AdmissionMenu, type ChangeDialog } from './admission-menu';
import { AdmissionSummary } from './admission-summary';
import { CombineDialog } from './changes/combine-dialog';
import { OpeningDialog } from './changes/opening-dialog';
import type { ChangeProps } from './changes/props';
import { ClaimButtons, ClaimDialog, type Decision } from './claim-actions';
import { EntryDialog } from './entry-dialog';
import { EntryList, InstalmentList } from './ledger-lists';
import { PaymentDialog } from './payment-dialog';
import { shortDay } from './words';

/** Admit fills in a win that has no fee only while it is recent. Later it would be a second admission. */
const RECENT_MS = 28 * 86_400_000;

const Card = styled.li`
  padding: 14px;
  border: 1px solid var(--edge);
  border-radius: var(--radius-card);
`;

const Buttons = styled.div`
  display: flex;
  gap: 8px;
  button {
    padding-inline: 14px;
  }
  > :first-child {
    flex: 1;
  }
`;

const Claim = styled(Stack)`
  padding: 12px;
  border-radius: var(--radius-control);
  background: #fdebc4;
  font-size: 15px;
  line-height: 1.4;
`;

function Pay({ admission, onClose }: ChangeProps): ReactNode {
  return <PaymentDialog admissionId={admission.id} onClose={onClose} />;
}

interface AdmissionCardProps {
  lead: LeadPage;
  admission: Admission;
  claims: PaymentClaim[];
  onAdmit: () => void;
}

export function AdmissionCard({ lead, admission, claims, onAdmit }: AdmissionCardProps): ReactNode {
  const isOwner = useIsAllowed([]);
  const now = useNow();
  const [open, setOpen] = useState<{
    isMenu?: true;
    Change?: ChangeDialog;
    entryId?: number;
    decision?: Decision;
  }>({});
  const close = (): void => setOpen({});
  const entry = admission.payments.find(({ id }) => id === open.entryId);
  const isActive = admission.status === 'active';
  const isUnknown = isActive && !admission.isPaidKnown;
  const isBare = isActive && admission.amount === null && now - Date.parse(admission.admittedAt) < RECENT_MS;

  return (
    <Card>
      <Stack $gap={12}>
        <AdmissionSummary lead={lead} admission={admission} />
        {admission.duplicateOf !== null && (
          <Notice tone="info">
            <p>They have two admissions to this batch.</p>
            {isOwner ? (
              <TextButton style={{ marginBlock: -8 }} onClick={() => setOpen({ Change: CombineDialog })}>
                Make them one
              </TextButton>
            ) : (
              'The owner can make them one.'
            )}
          </Notice>
        )}
        {claims.map((claim) => (
          <Claim key={claim.id} $gap={8} role="group" aria-label="They say that they have paid">
            <p>
              They say that they paid <b>{formatRupees(claim.amount)}</b> on {shortDay(claim.paidOn)}, with
              the reference <b>{claim.reference}</b>.
            </p>
            <ClaimButtons claim={claim} onDecide={(decision) => setOpen({ decision })} />
          </Claim>
        ))}
        {isUnknown && (
          <Aside>
            Nobody has said {isBare ? 'what the fee is' : 'what they have paid'}, so they are in no list of
            dues.
          </Aside>
        )}
        <Buttons>
          {isBare && <Button onClick={onAdmit}>Enter the fee</Button>}
          {isUnknown && !isBare && (
            <Button onClick={() => setOpen({ Change: OpeningDialog })}>Say what is paid</Button>
          )}
          {Boolean(admission.balance) && (
            <Button $look={claims.length > 0 ? 'outline' : 'solid'} onClick={() => setOpen({ Change: Pay })}>
              Record a payment
            </Button>
          )}
          <Button $look="outline" onClick={() => setOpen({ isMenu: true })}>
            More
          </Button>
        </Buttons>
        {isActive && <InstalmentList instalments={admission.instalments} />}
        <EntryList entries={admission.payments} onOpen={(entryId) => setOpen({ entryId })} />
      </Stack>
      {open.isMenu && (
        <AdmissionMenu admission={admission} onChoose={(Change) => setOpen({ Change })} onClose={close} />
      )}
      {open.Change && <open.Change admission={admission} onClose={close} />}
      {entry && <EntryDialog admission={admission} entry={entry} onClose={close} />}
      {open.decision && <ClaimDialog {...open.decision} onClose={close} />}
    </Card>
  );
}
