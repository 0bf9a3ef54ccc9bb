import { Band, BandHeader, Card, Grid, useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useFrame } from '../layout/frame';
import { MenuLinks } from '../layout/menu-links';
import { FALLBACK_WORDS } from '../words';

export function SiteIndex(): ReactNode {
  const groups = useFrame().menu.filter(({ links }) => links.some(({ href }) => href?.startsWith('/')));
  return (
    <Band>
      <BandHeader title={useWords(FALLBACK_WORDS).index} />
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
