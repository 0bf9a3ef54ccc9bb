import type { BatchIntake, ListItem } from '@parkota/api-contract';
import { isPrice } from '@parkota/contract/documents';
import { formatDay, formatRupees, Icon, SampleTag } from '@parkota/kit';
import { ChevronRight } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { batchPath } from './addresses';

export type Batch = ListItem<'batches'> & Partial<Pick<BatchIntake, 'taken'>>;

const List = styled.ul`
  a {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 8px;
    min-height: 48px;
    margin-top: 6px;
    padding: 8px 8px 8px 12px;
    border-radius: var(--radius-control);
    background: var(--sand);
    color: inherit;
    line-height: 1.35;
    text-decoration: none;
    &:hover {
      background: var(--dune);
    }
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 14px;
  }
  svg {
    flex: none;
    color: var(--accent);
  }
`;

function seatsOf({ capacity, taken, seats }: Batch): string | undefined {
  if (!capacity) return seats;
  return taken === undefined ? `${capacity} seats` : `${taken} of ${capacity} seats taken`;
}

/** A batch is named only where its name is not `courseTitle`. */
export function BatchList({ batches, courseTitle }: { batches: Batch[]; courseTitle?: string }): ReactNode {
  if (batches.length === 0) return null;
  return (
    <List aria-label="Batches">
      {batches.map((batch) => {
        const { id, interest, course, date, timing, mode, price, fee, sample } = batch;
        const ownFee = isPrice(price) ? formatRupees(price.amount) : fee;
        return (
          <li key={id}>
            <a href={batchPath(id, interest)}>
              <span>
                <b>{formatDay(date)}</b> <SampleTag sample={sample} />
                <small>
                  {[course !== courseTitle && course, timing, mode, seatsOf(batch), ownFee]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </span>
              <Icon icon={ChevronRight} />
            </a>
          </li>
        );
      })}
    </List>
  );
}
