import { Band, Card, CheckList, DownloadLink, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { ServiceData } from './load-service';

const Side = styled(Card)`
  --pad: clamp(20px, 3vw, 40px);
  gap: 20px;
  height: 100%;
  h2 {
    font-size: clamp(26px, 2.4vw, 32px);
  }
`;

const Ours = styled(Side)`
  --accent: var(--teal);
`;

const Yours = styled(Side)`
  border-color: transparent;
  background: var(--dune);
  ul {
    display: grid;
    gap: 12px;
    padding-left: 20px;
    list-style: square;
  }
  li::marker {
    color: var(--accent);
  }
`;

const Pair = styled(Split)`
  gap: clamp(16px, 2vw, 24px);
`;

const Report = styled.p`
  > a {
    display: inline-block;
    padding-block: 10px;
    font-weight: 600;
  }
`;

/** What each side brings to an engagement. */
export function Exchange({ service, words: { headings, buttons } }: ServiceData): ReactNode {
  const { youReceive, youProvide, sampleReport } = service;
  const hasOurs = youReceive.length > 0 || sampleReport !== null;
  if (!hasOurs && youProvide.length === 0) return null;
  return (
    <Band>
      <Pair>
        {hasOurs && (
          <Ours>
            <h2>{headings.youReceive}</h2>
            <CheckList items={youReceive} />
            {sampleReport && (
              <Report>
                <DownloadLink href={sampleReport.src}>{buttons.report}</DownloadLink>
              </Report>
            )}
          </Ours>
        )}
        {youProvide.length > 0 && (
          <Yours>
            <h2>{headings.youProvide}</h2>
            <ul>
              {youProvide.map((item, index) => (
                <li key={index}>{item}</li>
              ))}
            </ul>
          </Yours>
        )}
      </Pair>
    </Band>
  );
}
