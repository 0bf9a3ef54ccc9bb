import { ArrowLink, Band, BandHeader, Card, CardLink, Grid, Icon } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { ServiceData } from './load-service';

const Neighbour = styled(Card)`
  background: var(--sand);
  > svg {
    color: var(--accent);
  }
`;

export function Related({ service: { related }, words, hub }: ServiceData): ReactNode {
  if (related.length === 0) return null;
  return (
    <Band tone="white">
      <BandHeader title={words.headings.related}>
        {hub && <ArrowLink href={hub.path}>{words.buttons.all}</ArrowLink>}
      </BandHeader>
      <Grid as="ul">
        {related.map(({ path, title, description, icon }, index) => (
          <Neighbour as="li" key={index}>
            <Icon icon={icon} size={28} />
            <h3>
              <CardLink href={path}>{title}</CardLink>
            </h3>
            <p>{description}</p>
          </Neighbour>
        ))}
      </Grid>
    </Band>
  );
}
