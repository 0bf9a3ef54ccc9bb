import { Band, BandHeader, Card, Grid } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useFrame } from '../layout/frame';
import { MenuLinks } from '../layout/menu-links';

export function SiteIndex(): ReactNode {
  const groups = useFrame().menu.filter(({ links }) => links.some(({ href }) => href?.startsWith('/')));
  return (
    <Band>
      <BandHeader title="Were you looking for one of these?" />
      <Grid>
        {groups.map(({ label, links }) => (
          <Card key={label}>
            <h3>{label}</h3>
            <MenuLinks links={links} />
          </Card>
        ))}
      </Grid>
    </Band>
  );
}
