import { media } from '@parkota/kit';
import styled from 'styled-components';

/** On a phone each row becomes a card, and a cell's `data-label` stands before it in place of its column's head. */
export const Table = styled.table`
  width: 100%;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  border-spacing: 0;
  background: #fff;
  font-size: 15px;
  line-height: 1.45;
  th {
    text-align: start;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 14px;
    font-weight: 400;
  }
  thead {
    display: none;
    color: var(--soft);
    font-size: 13px;
  }
  tbody tr {
    display: grid;
    gap: 6px;
    padding: 14px 16px;
    overflow-wrap: anywhere;
  }
  tbody tr + tr {
    border-top: 1px solid var(--line);
  }
  [data-label]::before {
    content: attr(data-label) ': ';
    color: var(--soft);
  }
  ${media.medium} {
    thead {
      display: table-header-group;
    }
    tbody tr {
      display: table-row;
      overflow-wrap: normal;
    }
    tbody tr > :first-child {
      overflow-wrap: anywhere;
    }
    th,
    td {
      padding: 12px 14px;
    }
    tbody tr > * {
      border-top: 1px solid var(--line);
    }
    [data-label]::before {
      content: none;
    }
  }
`;
