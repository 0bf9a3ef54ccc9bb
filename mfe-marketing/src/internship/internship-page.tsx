import { definePage, metaOf, type PageProps } from '@parkota/contract';
import { Band, BandHeader, PageBanner, Split, Stack, Steps } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Buttons, Onward } from '../parts/links';
import type { Internship } from './fields.server';
import { PositionCard } from './position-card';

/** `topics` are the positions' English titles. */
type Data = Internship & { topics: string[] };

function InternshipPage({ data: { banner, openings, process, topics } }: PageProps<Data>): ReactNode {
  return (
    <>
      <PageBanner {...banner}>
        <Buttons links={banner.buttons} />
      </PageBanner>
      <Band id="positions">
        <BandHeader {...openings} />
        <Stack $gap={24}>
          {openings.positions.map((position, place) => (
            <PositionCard
              key={position.title}
              position={position}
              topic={topics[place] ?? position.title}
              place={place}
              words={openings}
            />
          ))}
        </Stack>
      </Band>
      <Band id="process" tone="white">
        <Split $columns="2fr 3fr">
          <BandHeader {...process}>
            <Onward link={process.link} />
          </BandHeader>
          <Steps steps={process.steps} />
        </Split>
      </Band>
    </>
  );
}

export const page = definePage<Data>({
  load: async ({ documents }) => ({
    ...(await documents.own<Internship>()),
    topics: (await documents.own<Internship>('en')).openings.positions.map(({ title }) => title),
  }),
  meta: metaOf,
  Component: InternshipPage,
});
