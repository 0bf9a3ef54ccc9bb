import type { TodayItem, TodayReason } from '@parkota/api-contract';
import { formatDay, Tag, useSite } from '@parkota/kit';
import { dayOf } from '@parkota/api-contract/rules/days';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ALARM } from '../../shared/ui/parts';
import { nameOfTask } from '../demos/today-booking';
import { formatWait, formatWhen } from '../leads/times';
import { useNow } from '../leads/when';

interface Clock {
  now: number;
  timeZone: string;
}

interface ReasonWords {
  tint: string;
  label: (item: TodayItem) => string;
  when: (item: TodayItem, clock: Clock) => string;
  /** The row's `detail` is the lead's own words. */
  quotes?: true;
}

const waited = ({ at }: TodayItem, { now }: Clock): string => formatWait((now - Date.parse(at)) / 60_000);
const dueAt = ({ at }: TodayItem, { now, timeZone }: Clock): string => formatWhen(at, timeZone, now);
const stepOf = ({ lead: { plan } }: TodayItem): string =>
  plan ? `${plan.action === 'call' ? 'Call' : 'Write'}, step ${plan.step} of ${plan.steps}` : 'Follow-up';

const REASONS: Record<TodayReason, ReasonWords> = {
  new: {
    tint: '#ffdfd3',
    label: ({ lead }) => (lead.enquiryCount > 1 ? 'Asked again' : 'New lead'),
    when: waited,
    quotes: true,
  },
  waiting: { tint: '#dfe1f8', label: () => 'Waiting for a reply', when: waited, quotes: true },
  demo: {
    tint: 'var(--mint)',
    label: ({ booking }) => (booking ? nameOfTask(booking) : 'Demo class'),
    when: (item, clock) =>
      item.booking?.event.time ? dueAt(item, clock) : formatDay(dayOf(item.at, clock.timeZone)),
  },
  'follow-up': { tint: '#fdebc4', label: stepOf, when: dueAt },
  fee: {
    tint: 'var(--mint)',
    label: ({ detail }) => `${detail} due`,
    when: ({ at }, { timeZone }) => formatDay(dayOf(new Date(at), timeZone)),
  },
  later: { tint: '#e8e8ec', label: stepOf, when: dueAt },
};

const Line = styled.p`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 8px;
  color: var(--soft);
  font-size: 14px;
  b {
    color: ${ALARM};
  }
`;

/** Why a row is in Today, and since when. */
export function Why({ item }: { item: TodayItem }): ReactNode {
  const { tint, label, when } = REASONS[item.reason];
  const clock = { now: useNow(), timeZone: useSite().timeZone };
  return (
    <Line>
      <Tag style={{ background: tint }}>{label(item)}</Tag>
      <time dateTime={item.at}>{when(item, clock)}</time>
      {item.lead.isLate && <b>Late</b>}
    </Line>
  );
}

export const theirWords = ({ reason, detail }: TodayItem): string | null =>
  REASONS[reason].quotes ? detail : null;
