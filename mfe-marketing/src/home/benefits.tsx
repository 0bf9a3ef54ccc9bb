import { Band, BandHeader, Card, Grid, Icon, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Home } from './fields.server';

const Benefit = styled(Card)`
  background: var(--sand);
  svg {
    color: var(--accent);
  }
`;

export function Benefits({ words }: { words: Home['benefits'] }): ReactNode {
  if (words.points.length === 0) return null;
  return (
    <Band tone="white">
      <Split $columns="1fr 2fr">
        <BandHeader {...words} />
        <Grid $min={260}>
          {words.points.map(({ title, text, icon }) => (
            <Benefit key={title}>
              <Icon icon={icon} size={32} />
              <h3>{title}</h3>
              <p>{text}</p>
            </Benefit>
          ))}
        </Grid>
      </Split>
    </Band>
  );
}
