import { ArrowLink, Band, BandHeader, media } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Hub } from './kind.server';

const Row = styled.li`
  display: grid;
  align-items: center;
  gap: 0 32px;
  padding-block: 16px 8px;
  border-top: 1px solid var(--line);
  p {
    font: 600 clamp(18px, 1.6vw, 22px) / 1.3 var(--font-heading);
  }
  ${media.medium} {
    grid-template-columns: 3fr 2fr;
    padding-block: 12px;
  }
`;

export function StartingPoints({
  eyebrow,
  title,
  points,
  otherwise,
  otherwiseLink,
}: Hub['start']): ReactNode {
  return (
    <Band tone="white">
      <BandHeader eyebrow={eyebrow} title={title}>
        {otherwiseLink && <ArrowLink href={otherwiseLink}>{otherwise}</ArrowLink>}
      </BandHeader>
      <ul>
        {points.map(({ situation, service }, index) => (
          <Row key={index}>
            <p>{situation}</p>
            <ArrowLink href={service?.path}>{service?.title}</ArrowLink>
          </Row>
        ))}
      </ul>
    </Band>
  );
}
