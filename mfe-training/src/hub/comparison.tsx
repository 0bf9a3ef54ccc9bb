import { Band, BandHeader, media, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { feeOf } from '../course/fees';
import type { CourseCard } from '../course/fields.server';
import type { Hub } from './kind.server';

const Table = styled.table`
  width: 100%;
  border-collapse: collapse;
  font-size: 14px;
  line-height: 1.4;
  table-layout: fixed;
  th,
  td {
    padding: 14px 6px 14px 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }
  thead td {
    width: 20%;
  }
  thead th {
    font: 700 clamp(15px, 2vw, 26px) / 1.2 var(--font-heading);
  }
  small {
    display: block;
    color: var(--soft);
    font-size: clamp(12px, 1.2vw, 16px);
  }
  tbody th {
    color: var(--blush);
    font-weight: 600;
  }
  ${media.medium} {
    font-size: 16px;
    th,
    td {
      padding: 18px 20px 18px 0;
    }
  }
`;

/** Diplomas share a row where they give it the same title. */
export function Comparison({
  words,
  diplomas,
}: {
  words: Hub['comparison'];
  diplomas: CourseCard[];
}): ReactNode {
  const columns = diplomas.map((diploma) => {
    const fee = feeOf(diploma);
    const typed = diploma.compared.filter(({ title }) => !diploma.price || title !== words.fee);
    return [...typed, ...(fee ? [{ title: words.fee, text: fee }] : [])];
  });
  const rows = [...new Set(columns.flat().map(({ title }) => title))];
  if (diplomas.length < 2 || rows.length === 0) return null;
  return (
    <Band tone="ink" id="compare">
      <Split $columns={diplomas.length > 3 ? '1fr' : '1fr 2fr'}>
        <BandHeader {...words} />
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
        <div role="group" aria-label={words.title} tabIndex={0} style={{ overflowX: 'auto' }}>
          <Table style={{ minWidth: diplomas.length > 3 ? (diplomas.length + 1) * 130 : 0 }}>
            <thead>
              <tr>
                <td aria-hidden />
                {diplomas.map(({ id, title, duration }) => (
                  <th key={id} scope="col">
                    {duration} <small>{title}</small>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row}>
                  <th scope="row">{row}</th>
                  {columns.map((column, index) => (
                    <td key={index}>{column.find(({ title }) => title === row)?.text ?? '–'}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </Table>
        </div>
      </Split>
    </Band>
  );
}
