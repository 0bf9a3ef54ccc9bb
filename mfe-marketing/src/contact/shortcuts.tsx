import { Band, BandHeader, Grid } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Onward } from '../parts/links';
import type { Contact } from './fields.server';

const Shortcut = styled.div`
  display: grid;
  grid-template-rows: auto 1fr;
  justify-items: start;
  gap: 8px;
  padding-top: 20px;
  border-top: 2px solid var(--text);
  p {
    color: var(--soft);
  }
`;

export function Shortcuts({ words }: { words: Contact['advice'] }): ReactNode {
  if (words.points.length === 0) return null;
  return (
    <Band tone="white">
      <BandHeader {...words} />
      <Grid>
        {words.points.map(({ title, text, ...link }) => (
          <Shortcut key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
            <Onward link={link} />
          </Shortcut>
        ))}
      </Grid>
    </Band>
  );
}
