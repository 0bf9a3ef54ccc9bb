import { Band, BandHeader, Card, Grid, SampleTag } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Onward } from '../parts/links';
import { Description, EventLink, EventPicture, WhenAndWhere } from './event-parts';
import type { Events } from './kind.server';
import type { SiteEvent } from './schedule';

export function PastEvents({ words, events }: { words: Events['past']; events: SiteEvent[] }): ReactNode {
  if (events.length === 0) return null;
  return (
    <Band tone="white" aria-label={words.title}>
      <BandHeader {...words}>
        <Onward link={words.link} />
      </BandHeader>
      <Grid>
        {events.map((event) => (
          <Card as="article" key={event.id}>
            <EventPicture event={event} sizes="(min-width: 768px) 400px, 100vw" />
            <h3>
              <EventLink event={event} /> <SampleTag sample={event.sample} />
            </h3>
            <WhenAndWhere event={event} />
            <Description>{event.description}</Description>
          </Card>
        ))}
      </Grid>
    </Band>
  );
}
