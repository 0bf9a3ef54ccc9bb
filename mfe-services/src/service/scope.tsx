import { Band, BandHeader, media } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { ServiceData } from './load-service';

const Table = styled.table`
  width: 100%;
  border-collapse: collapse;
  text-align: left;
  tr {
    display: grid;
    gap: 4px 32px;
    padding-block: 16px;
    border-bottom: 1px solid var(--line);
  }
  th,
  td {
    padding: 0;
  }
  thead tr {
    display: none;
  }
  tbody th {
    font: 700 19px/1.35 var(--font-heading);
  }
  td {
    color: var(--soft);
  }
  ${media.medium} {
    thead tr,
    tbody tr {
      display: grid;
      grid-template-columns: 3fr 7fr;
    }
    thead tr {
      padding-block: 10px;
      border-bottom: 2px solid var(--ink);
      font-size: 14px;
    }
  }
`;

export function Scope({ service, words }: ServiceData): ReactNode {
  const { title, firstColumn, secondColumn, rows } = service.scope;
  if (rows.length === 0) return null;
  return (
    <Band tone="white">
      <BandHeader eyebrow={words.headings.scope} title={title} />
      <Table aria-label={title}>
        <thead>
          <tr>
            <th scope="col">{firstColumn}</th>
            <th scope="col">{secondColumn}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ title: name, text }, index) => (
            <tr key={index}>
              <th scope="row">{name}</th>
              <td>{text}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Band>
  );
}
