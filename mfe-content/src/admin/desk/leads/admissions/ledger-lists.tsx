import type { Instalment, Payment } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Icon } from '@parkota/kit';
import { ChevronRight } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { ALARM, TextButton } from '../../../shared/ui/parts';
import { inWords } from '../../../shared/ui/words';
import { useToday } from './use-today';
import { nameOfEntry, shortDay, signedRupees, whoMade } from './words';

/** A long list would push the rest of the lead off the screen. */
const SHOWN = 5;

const Heading = styled.h4`
  color: var(--soft);
  font:
    600 13px system-ui,
    sans-serif;
  letter-spacing: 0;
`;

const Row = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  padding: 6px 0;
  border: 0;
  border-bottom: 1px solid var(--line);
  background: none;
  color: inherit;
  font-size: 15px;
  line-height: 1.35;
  text-align: start;
  > :first-child {
    flex: 1;
    min-width: 0;
  }
  b {
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
  small {
    color: var(--soft);
    font-size: 13px;
  }
  svg {
    margin-inline: -4px;
    color: var(--accent);
  }
`;

interface LongListProps {
  title: string;
  rows: ReactNode[];
  /** The first row that is shown while the list is short. */
  from?: number;
}

function LongList({ title, rows, from = 0 }: LongListProps): ReactNode {
  const [isWhole, setIsWhole] = useState(false);
  if (rows.length === 0) return null;
  const first = Math.max(0, Math.min(from, rows.length - SHOWN));
  return (
    <div>
      <Heading>{title}</Heading>
      <ol aria-label={title}>{isWhole ? rows : rows.slice(first, first + SHOWN)}</ol>
      {rows.length > SHOWN && (
        <TextButton onClick={() => setIsWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show all ${rows.length} ${title.toLowerCase()}`}
        </TextButton>
      )}
    </div>
  );
}

function stateOf({ dueOn, amount, unpaid }: Instalment, today: string): { words: string; color?: string } {
  if (unpaid === 0) return { words: 'Paid', color: 'var(--teal)' };
  const when = dueOn < today ? 'overdue' : dueOn === today ? 'due today' : 'due';
  const words = unpaid < amount ? `${formatRupees(unpaid)} ${when}` : inWords(when);
  return { words, color: dueOn <= today ? ALARM : undefined };
}

export function InstalmentList({ instalments }: { instalments: Instalment[] }): ReactNode {
  const today = useToday();
  const rows = instalments.map((instalment, index) => {
    const { words, color } = stateOf(instalment, today);
    return (
      <Row as="li" key={index}>
        <span>
          {shortDay(instalment.dueOn)}{' '}
          <small style={{ display: 'inline-block', marginLeft: 4, color, fontWeight: 600 }}>{words}</small>
        </span>{' '}
        <b>{formatRupees(instalment.amount)}</b>
      </Row>
    );
  });
  return (
    <LongList title="Instalments" rows={rows} from={instalments.findIndex(({ unpaid }) => unpaid > 0)} />
  );
}

export function EntryList({
  entries,
  onOpen,
}: {
  entries: Payment[];
  onOpen: (id: number) => void;
}): ReactNode {
  const rows = entries.map((entry) => (
    <li key={entry.id}>
      <Row as="button" type="button" onClick={() => onOpen(entry.id)}>
        <span>
          {nameOfEntry(entry)}{' '}
          <small style={{ display: 'block' }}>
            {[shortDay(entry.paidOn), whoMade(entry), entry.isReversed && 'reversed']
              .filter(Boolean)
              .join(' · ')}
          </small>
        </span>{' '}
        <b style={{ textDecoration: entry.isReversed ? 'line-through' : undefined }}>
          {signedRupees(entry.paidChange)}
        </b>
        <Icon icon={ChevronRight} size={18} />
      </Row>
    </li>
  ));
  return <LongList title="Payments" rows={rows} from={rows.length} />;
}
