import type { CoursePrices, DocumentItem } from '@parkota/api-contract';
import { formatRupees } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { counted } from '../../shared/ui/words';
import { editPath, StatusTags } from '../pages/status-tags';
import { batchPath } from './addresses';
import { BatchList, type Batch } from './batch-list';

export interface Course {
  slug: string;
  page: DocumentItem;
  price: CoursePrices['items'][number] | undefined;
  /** Those that have not begun. */
  batches: Batch[];
}

const Sheet = styled.li`
  display: flex;
  flex-direction: column;
  padding: 6px 16px 2px;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
  overflow-wrap: anywhere;
  && h3 {
    font-size: 18px;
  }
  header,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
  }
  :is(header, footer) a {
    display: inline-flex;
    align-items: center;
    min-height: 44px;
    text-decoration: none;
    &:hover {
      text-decoration: underline;
    }
  }
  h3 a {
    color: inherit;
  }
  footer {
    justify-content: space-between;
    margin-top: auto;
    font-size: 15px;
    font-weight: 600;
  }
`;

function feeOf({ price }: Course): string {
  if (!price) return 'Set the fee';
  const parts = price.instalments > 1 ? ` in ${counted(price.instalments, 'instalment')}` : '';
  return formatRupees(price.amount) + parts;
}

export function CourseCard({ course }: { course: Course }): ReactNode {
  const { slug, page, batches } = course;
  return (
    <Sheet aria-label={page.title}>
      <header>
        <h3>
          <a href={editPath(page.id)}>{page.title}</a>
        </h3>
        <StatusTags item={page} />
      </header>
      <BatchList batches={batches} courseTitle={page.title} />
      <footer>
        <a href={`${editPath(page.id)}?field=price`}>{feeOf(course)}</a>
        <a href={batchPath('new', slug)}>Add a batch</a>
      </footer>
    </Sheet>
  );
}
