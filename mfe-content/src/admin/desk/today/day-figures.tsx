import type { DayFigures } from '@parkota/api-contract';
import { formatRupees, Icon, media } from '@parkota/kit';
import { ChevronDown } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../shared/api/queries';
import { formatNumber } from '../../shared/ui/words';

const REFRESH_MS = 30_000;

const Fold = styled.details`
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
  summary {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 56px;
    padding: 6px 10px 6px 14px;
    cursor: pointer;
    list-style: none;
    &::-webkit-details-marker {
      display: none;
    }
  }
  summary > svg {
    flex: none;
    color: var(--accent);
  }
  &[open] summary > svg {
    transform: scaleY(-1);
  }
  li {
    padding: 10px 14px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  li > strong {
    display: block;
  }
  ${media.medium} {
    summary {
      padding-block: 12px;
    }
    summary b {
      display: block;
      font-size: clamp(16px, 1.5vw, 22px);
      line-height: 1.2;
    }
    li {
      padding-right: 38px;
    }
  }
`;

const Line = styled.span`
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0 12px;
  color: var(--soft);
  font-size: 13px;
  line-height: 1.55;
  span {
    white-space: nowrap;
  }
  b {
    color: var(--ink);
    font-size: 14px;
    font-variant-numeric: tabular-nums;
  }
  ${media.medium} {
    span {
      flex: 1;
      overflow-wrap: normal;
      white-space: normal;
    }
  }
`;

function Values({
  figures,
  values,
}: Pick<DayFigures, 'figures'> & { values: DayFigures['total'] }): ReactNode {
  return (
    <Line>
      {figures.map(({ name, label, isMoney }) => {
        const value = values[name] ?? 0;
        const words = label.toLowerCase();
        return (
          <span key={name}>
            <b>{(isMoney ? formatRupees : formatNumber)(value)}</b>{' '}
            {value === 1 ? words.replace(/s$/, '') : words}{' '}
          </span>
        );
      })}
    </Line>
  );
}

/** The day's totals, which open to show each counsellor's. Its place is kept while it loads, so no row moves under a thumb. */
export function Figures(): ReactNode {
  const { data, error } = useRead('GET /api/today/figures', { everyMs: REFRESH_MS });
  return (
    <Fold>
      <summary title="The day by counsellor">
        {data ? (
          <Values figures={data.figures} values={data.total} />
        ) : (
          <Line>{error?.message ?? 'Loading...'}</Line>
        )}
        <Icon icon={ChevronDown} />
      </summary>
      <ul aria-label="The day by counsellor">
        {data?.people.map(({ id, name, values }) => (
          <li key={id}>
            <strong>{name}</strong>
            <Values figures={data.figures} values={values} />
          </li>
        ))}
        {data?.people.length === 0 && <li>Nothing has happened yet today.</li>}
      </ul>
    </Fold>
  );
}
