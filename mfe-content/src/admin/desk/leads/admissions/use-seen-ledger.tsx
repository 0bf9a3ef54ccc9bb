import type { Admission } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { asApiError, call } from '../../../shared/api/call';
import { When } from '../when';
import { nameOfEntry, whoMade } from './words';

/** Whether a write was refused because a colleague got there first. */
export function isStale(cause: unknown): boolean {
  const { status, fields } = asApiError(cause);
  return status === 409 && Object.keys(fields).length === 0;
}

interface SeenLedger {
  /** Makes a write that is refused once if money has moved since the form was opened. */
  guarded: <Answer>(write: (basedOn: { paid: number }) => Promise<Answer>) => Promise<Answer>;
  /** Lists what has been recorded since then. */
  news: ReactNode;
}

/**
 * What a form was based on does not follow the screen's later reads. If it did, a retry after a lost answer would be
 * another request, with another Idempotency-Key, and would record the money twice.
 */
export function useSeenLedger({ id, paid, payments }: Admission): SeenLedger {
  const [seenCount] = useState(payments.length);
  const [seenPaid, setSeenPaid] = useState(paid);
  const since = payments.slice(seenCount);
  return {
    guarded: (write) =>
      write({ paid: seenPaid }).catch(async (cause: unknown) => {
        if (isStale(cause)) setSeenPaid((await call('GET /api/admissions/{id}', { params: { id } })).paid);
        throw cause;
      }),
    news: since.length > 0 && (
      <Notice tone="info">
        Recorded since you opened this:
        {since.map((entry) => (
          <p key={entry.id}>
            <b>{formatRupees(entry.amount)}</b> ·{' '}
            {[nameOfEntry(entry), entry.reference, whoMade(entry)].filter(Boolean).join(' · ')} ·{' '}
            <When at={entry.createdAt} />
          </p>
        ))}
      </Notice>
    ),
  };
}
