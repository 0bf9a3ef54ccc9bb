import { Band, BandHeader, Card, Eyebrow, Grid, Picture, Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { ServiceData } from './load-service';

const Study = styled(Card)`
  background: var(--sand);
`;

const Consultant = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 20px 32px;
  img {
    width: 160px;
    aspect-ratio: 1;
  }
  div {
    flex: 1 1 280px;
    max-width: 70ch;
  }
  p:last-child {
    margin-top: 8px;
    color: var(--soft);
  }
`;

/** Past work, and who would do the next. Each is absent until the owner has filled it in. */
export function Proof({ service: { caseStudies, consultant }, words: { headings } }: ServiceData): ReactNode {
  if (caseStudies.length === 0 && !consultant.name) return null;
  return (
    <Band tone="white">
      <Stack $gap={48}>
        {caseStudies.length > 0 && (
          <div>
            <BandHeader title={headings.caseStudies} />
            <Grid as="ul">
              {caseStudies.map(({ client, title, text }, index) => (
                <Study as="li" key={index}>
                  {client && <Eyebrow>{client}</Eyebrow>}
                  <h3>{title}</h3>
                  <p>{text}</p>
                </Study>
              ))}
            </Grid>
          </div>
        )}
        {consultant.name && (
          <Consultant>
            {consultant.photo && <Picture picture={consultant.photo} sizes="160px" />}
            <div>
              <Eyebrow>{headings.consultant}</Eyebrow>
              <h2>{consultant.name}</h2>
              {consultant.role && (
                <p>
                  <b>{consultant.role}</b>
                </p>
              )}
              {consultant.bio && <p>{consultant.bio}</p>}
            </div>
          </Consultant>
        )}
      </Stack>
    </Band>
  );
}
