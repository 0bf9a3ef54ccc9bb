import { formatRupees } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../../shared/api/queries';
import { Aside } from '../../../shared/ui/parts';
import { counted } from '../../../shared/ui/words';
import { useInboxAddress } from '../url-state';
import { linkToAll } from './words';

const EVERY_MS = 30_000;

const Line = styled.a`
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 8px;
  padding: 10px 14px;
  border-radius: var(--radius-control);
  background: var(--mint);
  color: var(--ink);
  font-size: 14px;
  line-height: 24px;
  text-decoration: none;
  strong {
    font-size: 17px;
    font-variant-numeric: tabular-nums;
  }
  &:hover span {
    text-decoration: underline;
  }
`;

/** For the owner: what the open leads are expected to bring. It follows the search and the filters, but not the view. */
export function OpenValue(): ReactNode {
  const { view: _view, value: isAskedFor, ...filters } = useInboxAddress().filters;
  const open = useRead('GET /api/leads/open-value', { query: filters, everyMs: EVERY_MS }).data;
  if (open?.leads === 0 && isAskedFor)
    return (
      <Aside>To count a lead in the open value, give it an expected value under Company and contacts.</Aside>
    );
  if (!open?.leads) return null;
  return (
    <Line href={linkToAll({ ...filters, value: 'open' })}>
      Open value <strong>{formatRupees(open.value)}</strong>{' '}
      <span>in {counted(open.leads, Object.keys(filters).length > 0 ? 'matching lead' : 'lead')}</span>
    </Line>
  );
}
