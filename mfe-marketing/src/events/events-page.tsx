import { definePage, metaOf, type PageProps } from '@parkota/contract';
import { PageBanner } from '@parkota/kit';
import type { ReactNode } from 'react';
import type { Events } from './kind.server';
import { PastEvents } from './past-events';
import { scheduleOn, type Schedule } from './schedule';
import { UpcomingEvents } from './upcoming-events';

type EventsData = Schedule & { words: Events };

function EventsPage({ data: { words, upcoming, past } }: PageProps<EventsData>): ReactNode {
  return (
    <>
      <PageBanner {...words.banner} />
      <UpcomingEvents words={words} events={upcoming} />
      <PastEvents words={words.past} events={past} />
    </>
  );
}

export const page = definePage<EventsData>({
  load: async ({ documents, lists, site }) => ({
    words: await documents.own<Events>(),
    ...scheduleOn(site.today, (await lists()).events),
  }),
  meta: ({ words }) => metaOf(words),
  Component: EventsPage,
});
