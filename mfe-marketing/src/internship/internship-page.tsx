import { definePage, metaOf, type PageProps } from '@parkota/contract';
import { Band, BandHeader, PageBanner, Split, Stack, Steps } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Buttons, Onward } from '../parts/links';
import type { Internship } from './fields.server';
import { PositionCard } from './position-card';

function InternshipPage({ data: { banner, openings, process } }: PageProps<Internship>): ReactNode {
  return (
    <>
      <PageBanner {...banner}>
        <Buttons links={banner.buttons} />
      </PageBanner>
      <Band id="positions">
        <BandHeader {...openings} />
        <Stack $gap={24}>
          {openings.positions.map((position, place) => (
            <PositionCard key={position.title} position={position} place={place} words={openings} />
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

export const page = definePage<Internship>({
  load: ({ documents }) => documents.own<Internship>(),
  meta: metaOf,
  Component: InternshipPage,
});
