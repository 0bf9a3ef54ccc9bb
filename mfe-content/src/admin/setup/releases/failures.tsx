import type { ReleaseFailure, StoredRelease } from '@parkota/api-contract';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Moment } from '../../shared/ui/moment';

const Box = styled.details`
  width: 100%;
  summary {
    padding-block: 10px;
    font-weight: 600;
    cursor: pointer;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: 12px;
    border-top: 1px solid var(--line);
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 14px;
  }
  pre {
    margin-top: 8px;
    padding: 10px 12px;
    border-radius: var(--radius-control);
    background: var(--dune);
    font-size: 12px;
    white-space: pre-wrap;
  }
`;

const PLACES = { server: 'On the server', browser: 'Reported by a browser' };

export const timesOf = (failures: ReleaseFailure[]): number =>
  failures.reduce((sum, { count }) => sum + count, 0);

/** What a release's team needs to find the fault. */
export function Failures({ release: { version, failures, live } }: { release: StoredRelease }): ReactNode {
  if (failures.length === 0) return null;
  return (
    <Box open={live && failures.length <= 3}>
      <summary>
        What failed in <code>{version}</code> ({timesOf(failures)})
      </summary>
      <ul>
        {failures.map(({ place, address, message, stack, count, lastAt }) => (
          <li key={place + address + message}>
            <code>{address}</code>: {message}
            <small>
              {PLACES[place]}, {count === 1 ? 'once,' : `${count} times, last`} <Moment at={lastAt} />
            </small>
            {stack && <pre>{stack}</pre>}
          </li>
        ))}
      </ul>
    </Box>
  );
}
