import { Band, BandHeader, media, SampleTag, Stack, Tag } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Onward } from '../parts/links';
import { Description, EventLink, EventPicture, WhenAndWhere } from './event-parts';
import type { Events } from './kind.server';
import type { SiteEvent } from './schedule';
import { Register } from './register';

const Row = styled.article`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  gap: 16px 32px;
  padding-block: 28px;
  & + & {
    border-top: 1px solid var(--line);
  }
  &:last-child {
    padding-bottom: 0;
  }
  ${media.medium} {
    grid-template-columns: 220px minmax(0, 1fr);
    > a {
      grid-column: 2;
      justify-self: start;
    }
  }
  ${media.wide} {
    grid-template-columns: 220px minmax(0, 1fr) 180px;
    > a {
      grid-column: 3;
      justify-self: stretch;
      padding-inline: 12px;
    }
  }
`;

const Next = styled.article`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  margin-bottom: 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
  > [data-picture] {
    height: 100%;
    border-radius: 15px 15px 0 0;
  }
  > div {
    align-self: center;
    padding: clamp(20px, 3vw, 40px);
  }
  h3 {
    font-size: clamp(26px, 2.6vw, 36px);
  }
  ${media.medium} {
    > div > a {
      justify-self: start;
    }
  }
  ${media.wide} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    > [data-picture] {
      border-radius: 15px 0 0 15px;
    }
  }
`;

function NextEvent({ words, event }: { words: Events; event: SiteEvent }): ReactNode {
  return (
    <Next>
      <EventPicture event={event} sizes="(min-width: 1024px) 600px, 100vw" />
      <Stack $gap={14}>
        <div>
          <Tag>{words.upcoming.next}</Tag> <SampleTag sample={event.sample} />
        </div>
        <h3>
          <EventLink event={event} />
        </h3>
        <WhenAndWhere event={event} />
        <Description>{event.description}</Description>
        <Register words={words} event={event} look="solid" />
      </Stack>
    </Next>
  );
}

export function UpcomingEvents({
  words,
  events: [next, ...later],
}: {
  words: Events;
  events: SiteEvent[];
}): ReactNode {
  const { upcoming } = words;
  if (!next) {
    return (
      <Band>
        <BandHeader {...upcoming} lede={upcoming.whenNone} />
        <Onward link={upcoming.askLink} />
      </Band>
    );
  }
  return (
    <Band aria-label={upcoming.title}>
      <BandHeader {...upcoming} />
      <NextEvent words={words} event={next} />
      {later.map((event) => (
        <Row key={event.id}>
          <EventPicture event={event} sizes="(min-width: 768px) 220px, 100vw" />
          <Stack $gap={8}>
            <h3>
              <EventLink event={event} /> <SampleTag sample={event.sample} />
            </h3>
            <WhenAndWhere event={event} />
            <Description>{event.description}</Description>
          </Stack>
          <Register words={words} event={event} look="outline" />
        </Row>
      ))}
    </Band>
  );
}
