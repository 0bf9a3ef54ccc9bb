import { definePage, type PageProps, type SiteLists } from '@parkota/contract';
import {
  Band,
  BandHeader,
  ButtonLink,
  Card,
  Grid,
  PageBanner,
  Split,
  Stack,
  Steps,
  Testimonials,
} from '@parkota/kit';
import { Presentation } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { loadCategory } from '../categories/categories';
import { BannerArt } from '../parts/banner-art';
import { ScrollButton } from '../parts/scroll-button';
import { Terms } from '../parts/terms';
import { AreaCard } from './area-card';
import { FURTHER_AREAS, type CatalogueEntry } from './catalogue';
import { CategoryCards } from './category-cards';
import { FEEDBACK_STAGES, REASONS } from './copy';
import { CourseRequest, type RequestOpener } from './course-request';
import { GlobalReach } from './global-reach';
import { Highlights } from './highlights';

interface CorporateData {
  areas: { area: CatalogueEntry; courses: string[] }[];
  testimonials: SiteLists['testimonials'];
}

const Feedback = styled(Card)`
  gap: 24px;
  background: var(--sand);
`;

const Invitation = styled(Card)`
  --pad: clamp(24px, 4vw, 48px);
  display: block;
  > div {
    align-items: center;
    row-gap: 24px;
  }
`;

function Catalogue({ areas, opener }: Pick<CorporateData, 'areas'> & { opener: RequestOpener }): ReactNode {
  return (
    <Band id="technical-certifications" tabIndex={-1}>
      <BandHeader
        eyebrow="The catalogue"
        title="Technical Certifications and Training"
        lede="Choose a subject to see its programs, their exercises and what your team needs beforehand."
      />
      <Stack $gap={48}>
        <CategoryCards />
        <Stack $gap={20}>
          <h3>Further areas</h3>
          <Grid as="ul" $min={200}>
            {areas.map(({ area, courses }) => (
              <AreaCard key={area.path} area={area} courses={courses} requestOpener={opener} />
            ))}
          </Grid>
        </Stack>
      </Stack>
    </Band>
  );
}

function Reasons(): ReactNode {
  return (
    <Band tone="white">
      <BandHeader title="Why choose us" />
      <Split $columns="3fr 2fr">
        <Terms terms={REASONS} />
        <Feedback>
          <p>We ask how it is going three times, because one form at the end comes too late to help.</p>
          <Steps steps={FEEDBACK_STAGES} />
        </Feedback>
      </Split>
    </Band>
  );
}

function Corporate({ data: { areas, testimonials } }: PageProps<CorporateData>): ReactNode {
  return (
    <CourseRequest>
      {(opener) => (
        <>
          <PageBanner
            eyebrow="For teams"
            title="Corporate Training"
            lede="Databases, code, infrastructure, security and management, taught on the systems that your people use on Monday morning."
            aside={<BannerArt icon={Presentation} palette="teal" />}
          >
            <ScrollButton to="technical-certifications">Explore Our Courses</ScrollButton>
          </PageBanner>
          <Highlights />
          <Catalogue areas={areas} opener={opener} />
          <GlobalReach />
          <Reasons />
          {testimonials.length > 0 && (
            <Band>
              <BandHeader eyebrow="Testimonials" title="From the teams we have taught" />
              <Testimonials testimonials={testimonials} />
            </Band>
          )}
          <Band>
            <Invitation>
              <BandHeader
                title="Have a team in mind?"
                lede="Pick a subject, and we will come back with an outline to discuss."
              >
                <ButtonLink {...opener()}>Request Course Information</ButtonLink>
              </BandHeader>
            </Invitation>
          </Band>
        </>
      )}
    </CourseRequest>
  );
}

async function withCourses(area: CatalogueEntry): Promise<CorporateData['areas'][number]> {
  const { programs } = await loadCategory(area.path);
  return { area, courses: programs.map(({ title }) => title) };
}

export const page = definePage<CorporateData>({
  async load({ lists }) {
    const [areas, { testimonials }] = await Promise.all([
      Promise.all(FURTHER_AREAS.map(withCourses)),
      lists(),
    ]);
    return { areas, testimonials: testimonials.filter(({ audience }) => audience === 'corporate') };
  },
  meta: () => ({
    title: 'Corporate Training',
    description:
      'Hands-on training for teams in seventeen areas, from Oracle, Microsoft and Linux to security, testing and leadership, fitted to the systems you run.',
  }),
  Component: Corporate,
});
