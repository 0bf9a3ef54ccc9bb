import { Band, BandHeader, Grid, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ScrollButton } from '../parts/scroll-button';
import type { Course } from './fields.server';
import { modulesOf } from './outline';

const Module = styled.li`
  padding-left: 16px;
  border-left: 2px solid var(--sandstone);
  small {
    color: var(--accent);
    font-size: 13px;
    font-weight: 700;
  }
  h3 {
    margin-bottom: 4px;
    font-size: 19px;
  }
  p {
    color: var(--soft);
  }
`;

export function Track(course: Course): ReactNode {
  const { track } = course;
  const modules = modulesOf(course).filter(({ trackModule }) => trackModule.title);
  if (modules.length === 0) return null;
  return (
    <Band>
      <Split $columns="1fr 2fr">
        <BandHeader {...track}>
          <ScrollButton to="syllabus" $look="outline" style={{ marginTop: 16 }}>
            {track.button}
          </ScrollButton>
        </BandHeader>
        <Grid as="ol" $min={modules.length > 3 ? 300 : 600}>
          {modules.map(({ number, trackModule }) => (
            <Module key={number}>
              <small>{`${track.beforeNumber} ${number}`}</small>
              <h3>{trackModule.title}</h3>
              <p>{trackModule.text}</p>
            </Module>
          ))}
        </Grid>
      </Split>
    </Band>
  );
}
