import type { Booking } from '@parkota/api-contract';
import { Icon, Notice } from '@parkota/kit';
import { Check, X } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { readAgain } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { Pills } from '../../shared/ui/parts';

const Ticks = styled(Pills)`
  flex-wrap: nowrap;
  button {
    flex: 1 1 0;
    justify-content: center;
    white-space: nowrap;
  }
  button[aria-pressed='true'] {
    background: var(--teal);
    color: #fff;
  }
  button + button[aria-pressed='true'] {
    background: var(--ink);
  }
`;

/** A second tap on the same button takes the tick back. */
export function Attendance({ booking: { id, name, status } }: { booking: Booking }): ReactNode {
  const { run, isBusy, error } = useAction();
  async function tick(chosen: 'came' | 'absent'): Promise<void> {
    const body = { status: status === chosen ? ('booked' as const) : chosen };
    await call('PATCH /api/bookings/{id}', { params: { id }, body });
    // The next tap must know how this one ended.
    await readAgain();
  }
  return (
    <>
      <Ticks role="group" aria-label={`Attendance of ${name}`} aria-busy={isBusy}>
        <button type="button" aria-pressed={status === 'came'} onClick={() => run(() => tick('came'))}>
          <Icon icon={Check} size={18} /> Came
        </button>
        {status !== 'waiting' && (
          <button type="button" aria-pressed={status === 'absent'} onClick={() => run(() => tick('absent'))}>
            <Icon icon={X} size={18} /> Absent
          </button>
        )}
      </Ticks>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}
