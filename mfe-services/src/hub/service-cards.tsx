import { ArchArt, Card, CardLink, Grid, paletteAt, Picture } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { ServiceCard } from '../service/fields.server';

const Art = styled(ArchArt)`
  aspect-ratio: 5 / 2;
`;

const Photo = styled(Picture)`
  aspect-ratio: 5 / 2;
`;

export function ServiceCards({ services }: { services: ServiceCard[] }): ReactNode {
  return (
    <Grid as="ul">
      {services.map(({ id, path, title, description, icon, photo }, index) => (
        <Card as="li" key={id}>
          {photo ? (
            <Photo picture={photo} sizes="(min-width: 768px) 400px, 100vw" />
          ) : (
            <Art icon={icon} palette={paletteAt(index)} />
          )}
          <h3>
            <CardLink href={path}>{title}</CardLink>
          </h3>
          <p>{description}</p>
        </Card>
      ))}
    </Grid>
  );
}
