import { media } from '@parkota/kit';
import styled from 'styled-components';
import { Table } from '../../../shared/ui/table';
import { ALARM } from '../../../shared/ui/parts';

/** The admin's table, with a tick box before each row, a link that covers the row, and a tighter card on a phone. */
export const LeadGrid = styled(Table)`
  font-size: 14px;
  tbody tr {
    position: relative;
    grid-template:
      'tick lead lead status'
      'tick topic topic topic'
      'tick source next next' / 44px minmax(72px, 1fr) auto min-content;
    gap: 2px 0;
    padding: 12px 14px 12px 0;
  }
  tbody tr:hover {
    background: var(--sand);
  }
  tbody tr:has([aria-current], :checked) {
    background: rgb(var(--sandstone-rgb) / 7%);
  }
  label {
    position: relative;
    z-index: 1;
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    cursor: pointer;
  }
  input {
    width: 18px;
    height: 18px;
    accent-color: var(--sandstone);
  }
  th a {
    color: inherit;
    font-size: 15px;
    text-decoration: none;
    &::after {
      content: '';
      position: absolute;
      inset: 0;
    }
  }
  [data-clamp] {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  [data-whole-words],
  [data-source]::after {
    max-height: 2.9em;
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }
  [data-overdue='true'] {
    color: ${ALARM};
    font-weight: 600;
  }
  tbody tr > * {
    padding: 0;
  }
  tbody tr > :nth-child(1) {
    grid-area: tick;
  }
  tbody tr > :nth-child(2) {
    grid-area: lead;
  }
  tbody tr > :nth-child(3) {
    grid-area: topic;
  }
  tbody tr > :nth-child(4) {
    grid-area: source;
    color: var(--soft);
  }
  tbody tr > :nth-child(5) {
    grid-area: status;
    text-align: end;
    > span {
      flex-direction: column;
      align-items: end;
    }
  }
  tbody tr > :nth-child(6) {
    grid-area: next;
    text-align: end;
  }
  ${media.medium} {
    table-layout: fixed;
    thead th {
      padding: 0 8px;
    }
    thead > tr > :nth-child(2) {
      width: 24%;
    }
    thead > tr > :nth-child(3) {
      width: 20%;
    }
    thead > tr > :nth-child(6) {
      width: 18%;
    }
    thead > tr > :nth-child(5) {
      width: 124px;
    }
    tbody tr > :nth-child(n) {
      padding: 12px 8px;
      text-align: start;
      > span {
        align-items: start;
      }
    }
    tr > :first-child:nth-child(n) {
      width: 44px;
      padding: 0;
    }
  }
  /* An open lead leaves no room for a column of sources, so each goes under its topic. */
  @media (min-width: 1280px) and (max-width: 1439px) {
    &[data-beside-lead='true'] {
      tr > :nth-child(4) {
        display: none;
      }
      thead > tr > :nth-child(3) {
        width: auto;
      }
      [data-source]::after {
        content: attr(data-source);
        display: block;
        color: var(--soft);
      }
    }
  }
`;
