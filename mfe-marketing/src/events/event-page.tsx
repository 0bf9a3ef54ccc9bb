import { definePage, metaOf, type PageProps } from '@parkota/contract';
import {
  ArrowLink,
  Band,
  ButtonLink,
  cutText,
  formatDay,
  Notice,
  PageBanner,
  SampleTag,
  Split,
  Stack,
  useSite,
  useWords,
  wordsOf,
} from '@parkota/kit';
import type { ReactNode } from 'react';
import { Description, EventPicture, WhenAndWhere } from './event-parts';
import type { Events } from './kind.server';
import { Register } from './register';
import { describeEvent } from './event-markup';
import type { SiteEvent } from './schedule';
import { EVENT_WORDS } from './words';

interface EventData {
  /** Null while the events page is hidden, which hides every event with it. */
  words: Events | null;
  event: SiteEvent | null;
}

function EventPage({ data: { words, event } }: PageProps<EventData>): ReactNode {
  const { missing } = useWords(EVENT_WORDS);
  const { today } = useSite();
  if (!words) return <PageBanner title={missing} />;
  if (!event) {
    return (
      <PageBanner title={words.event.missing}>
        <ButtonLink href={words.path}>{words.event.back}</ButtonLink>
      </PageBanner>
    );
  }
  const isOver = event.date < today;
  return (
    <>
      <PageBanner
        eyebrow={
          <>
            {words.banner.eyebrow} <SampleTag sample={event.sample} />
          </>
        }
        title={event.title}
      >
        <Stack $gap={20}>
          <WhenAndWhere event={event} />
          <div>{!isOver && <Register words={words} event={event} look="solid" />}</div>
        </Stack>
      </PageBanner>
      <Band>
        <Split>
          <Stack>
            {isOver && <Notice tone="info">{words.event.over}</Notice>}
            <Description>{event.description}</Description>
            <ArrowLink href={words.path}>{words.event.back}</ArrowLink>
          </Stack>
          <EventPicture event={event} sizes="(min-width: 1024px) 600px, 100vw" />
        </Split>
      </Band>
    </>
  );
}

export const page = definePage<EventData>({
  async load({ documents, lists, params }) {
    const words = await documents.find<Events>('events.events');
    const event = (await lists()).events.find(({ id }) => String(id) === params.id);
    return { words, event: (words && event) ?? null };
  },
  meta({ words, event }, site) {
    const { missing } = wordsOf(EVENT_WORDS, site);
    if (!words || !event) return { title: missing, description: missing, status: 404 };
    const { title, date, location, description, picture } = event;
    const summary = cutText(
      `${formatDay(date, site.language)}, ${location}. ${description}`.replace(/\s+/g, ' '),
      155,
    );
    return {
      ...metaOf({ title, description: summary, sharePicture: picture }),
      parents: [{ name: words.title, path: words.path }],
      jsonLd: describeEvent(event, site),
    };
  },
  Component: EventPage,
});
