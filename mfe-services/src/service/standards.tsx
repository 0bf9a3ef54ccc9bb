import { Band, BandHeader, Eyebrow, onInk, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { ServiceData } from './load-service';

const References = styled.dl`
  div {
    padding-block: 16px;
    border-top: 1px solid var(--line);
  }
  dt {
    font-weight: 700;
  }
  dd {
    color: var(--soft);
  }
`;

const Limit = styled.div`
  ${onInk}
  --eyebrow: var(--marigold);
  padding: clamp(20px, 3vw, 40px);
  border-radius: var(--radius-card);
  background: var(--ink);
  h3 + p {
    margin-top: 12px;
    color: var(--soft);
  }
`;

export function Standards({ service: { standards, limit }, words: { headings } }: ServiceData): ReactNode {
  if (standards.length === 0 && !limit.text) return null;
  return (
    <Band>
      <BandHeader eyebrow={headings.standards} title={headings.standardsTitle} />
      <Split $columns="7fr 5fr">
        {standards.length > 0 && (
          <References>
            {standards.map(({ title, text }, index) => (
              <div key={index}>
                <dt>{title}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </References>
        )}
        {limit.text && (
          <Limit>
            <Eyebrow>{headings.limit}</Eyebrow>
            {limit.title && <h3>{limit.title}</h3>}
            <p>{limit.text}</p>
          </Limit>
        )}
      </Split>
    </Band>
  );
}
