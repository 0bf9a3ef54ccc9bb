import { Band, BandHeader, Card, CardLink, Grid, paletteAt, Tag } from '@parkota/kit';
import { ShieldCheck } from 'lucide';
import type { ReactNode } from 'react';
import { Art } from '../../parts/art';
import type { BlockProps } from '../block-views';

export function View({ block, tone }: BlockProps<'catalogue'>): ReactNode {
  return (
    <Band tone={tone}>
      <BandHeader {...block} />
      <Grid $min={block.items.length % 4 === 0 ? 250 : 300}>
        {block.items.map(({ path, title, description, icon = ShieldCheck, photo = null, duration }, at) => (
          <Card key={at}>
            <Art picture={photo} icon={icon} palette={paletteAt(at)} />
            {duration && <Tag>{duration}</Tag>}
            <h3>
              <CardLink href={path}>{title}</CardLink>
            </h3>
            <p>{description}</p>
          </Card>
        ))}
      </Grid>
    </Band>
  );
}
