import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { Aside } from '../../shared/ui/parts';
import { Loaded } from '../../shared/ui/states';
import { ClaimButtons, ClaimDialog, type Decision } from '../leads/admissions/claim-actions';
import { shortDay } from '../leads/admissions/words';
import { POLL_MS } from '../leads/parts';
import { Rows, Who } from './rows';

/** What students have said with "I have paid". */
export function Claims(): ReactNode {
  const query = useRead('GET /api/payment-claims', { everyMs: POLL_MS });
  const [decision, setDecision] = useState<Decision>();
  return (
    <>
      <Loaded query={{ ...query, data: query.data?.items ?? [] }}>
        {(claims) =>
          claims.length > 0 && (
            <Stack as="section" $gap={8} aria-label="Payments to confirm">
              <h2>Payments to confirm</h2>
              <Aside>These students say that they have paid. It counts once you find it in the bank.</Aside>
              <Rows>
                {claims.map((claim) => (
                  <li key={claim.id}>
                    <Who student={claim}>Reference {claim.reference}</Who>
                    <p>
                      <b>{formatRupees(claim.amount)}</b>
                      <small>{shortDay(claim.paidOn)}</small>
                    </p>
                    <ClaimButtons claim={claim} onDecide={setDecision} />
                  </li>
                ))}
              </Rows>
            </Stack>
          )
        }
      </Loaded>
      {decision && <ClaimDialog {...decision} onClose={() => setDecision(undefined)} />}
    </>
  );
}
