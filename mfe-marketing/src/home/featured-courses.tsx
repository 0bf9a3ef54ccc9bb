import { Band, BandHeader, Card, CardLink, Grid, paletteAt, Tag } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Art } from '../parts/art';
import { Onward } from '../parts/links';
import type { Featured } from './load-home.server';

const Students = styled.small`
  margin-top: auto;
  font-size: 14px;
  font-weight: 600;
`;

export function FeaturedCourses({ words }: { words: Featured }): ReactNode {
  if (words.courses.length === 0) return null;
  return (
    <Band>
      <BandHeader {...words}>
        <Onward link={words.link} />
      </BandHeader>
      <Grid $min={250}>
        {words.courses.map(({ title, href, duration, text, audience, icon, picture }, index) => (
          <Card key={index}>
            <Art picture={picture} icon={icon} palette={paletteAt(index)} />
            {duration && <Tag>{duration}</Tag>}
            <h3>
              <CardLink href={href ?? undefined}>{title}</CardLink>
            </h3>
            <p>{text}</p>
            {audience && <Students>{audience}</Students>}
          </Card>
        ))}
      </Grid>
    </Band>
  );
}
