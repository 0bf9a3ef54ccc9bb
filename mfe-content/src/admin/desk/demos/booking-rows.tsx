import type { Booking } from '@parkota/api-contract';
import { media, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ALARM } from '../../shared/ui/parts';
import { Attendance } from './attendance';
import { BookingMenu } from './booking-menu';
import { TellButtons } from './tell-buttons';
import { NEWS } from './words';

export const BookingRows = styled.ul<{ $isWide?: boolean }>`
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
  > li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 10px 8px 12px 16px;
    line-height: 1.4;
  }
  > li + li {
    border-top: 1px solid var(--line);
  }
  > li > p:first-child {
    flex: 1 1 0;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  > li > p:first-child a {
    display: inline-block;
    min-width: 44px;
    margin-block: -11px;
    padding-block: 11px;
    color: var(--accent);
    font-weight: 600;
  }
  > li > p small {
    display: block;
    color: var(--soft);
    font-size: 14px;
  }
  > li > div {
    flex: 1 0 calc(100% - 8px);
    margin-right: 8px;
  }
  ${media.medium} {
    ${({ $isWide }) =>
      $isWide &&
      `> li > [role='group'] { flex: 0 0 260px; order: 1 } > li > button { order: 2 } > li > div { order: 3 }`}
  }
`;

const Owed = styled.div`
  display: grid;
  gap: 8px;
  > p {
    color: ${ALARM};
    font-size: 14px;
    font-weight: 600;
  }
`;

interface TaskProps {
  booking: Booking;
  hasCall?: boolean;
}

/** What is to be done about a booking now: they are told, reminded, or ticked. */
export function BookingTasks({ booking, hasCall }: TaskProps): ReactNode {
  const { today } = useSite();
  const { status, event, toTell, isReminderDue, doNotContact } = booking;
  const owed = !doNotContact && (toTell ? NEWS[toTell] : isReminderDue && 'Has not been reminded yet.');
  const isTicked = event.date <= today && !event.isCancelled && status !== 'cancelled';
  return (
    <>
      {isTicked && <Attendance booking={booking} />}
      {owed && (
        <Owed>
          <p>{owed}</p>
          <TellButtons booking={booking} hasCall={hasCall} isOwed />
        </Owed>
      )}
    </>
  );
}

/** `children` say whose it is, or for which class. */
export function BookingRow({ booking, hasCall, children }: TaskProps & { children: ReactNode }): ReactNode {
  return (
    <li>
      <p>{children}</p>
      <BookingMenu booking={booking} />
      <BookingTasks booking={booking} hasCall={hasCall} />
    </li>
  );
}
