import { definePage, metaOf, type PageProps, type SiteLists } from '@parkota/contract';
import {
  ArrowLink,
  Band,
  BandHeader,
  BatchList,
  Column,
  Figures,
  FormCard,
  LeadForm,
  Split,
  Stack,
  Testimonials,
} from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ContactDetails } from '../contact/contact-details';
import { useHasFigures } from '../parts/use-has-figures';
import { Benefits } from './benefits';
import { DemoBanner } from './demo-banner';
import { Faq } from './faq';
import { FeaturedCourses } from './featured-courses';
import type { Home } from './fields.server';
import { CONTACT_US_FORM } from '../forms/specs';
import { Hero } from './hero';
import { Logos } from './logos';
import { Products } from './products';

const BATCHES_SHOWN = 6;

type HomeData = Pick<SiteLists, 'batches' | 'testimonials' | 'faq' | 'partners' | 'employers'> & {
  home: Home;
};

const Proof = styled.div`
  padding-block: 28px;
  border-bottom: 1px solid var(--line);
  background: #fff;
  > div > * + div {
    margin-top: 28px;
    padding-top: 24px;
    border-top: 1px solid var(--line);
  }
`;

function Seats({ home: { batches: words }, batches }: HomeData): ReactNode {
  const hasBatches = batches.length > 0;
  return (
    <Band>
      <Split $columns="1fr 2fr">
        <BandHeader {...words} lede={hasBatches ? words.lede : words.whenNone} />
        {hasBatches ? (
          <BatchList batches={batches} button={words.button} formTitle={words.formTitle} />
        ) : (
          <ArrowLink href="#contact-us">{words.askLink}</ArrowLink>
        )}
      </Split>
    </Band>
  );
}

function Students({ home, testimonials, employers }: HomeData): ReactNode {
  if (testimonials.length + employers.length === 0) return null;
  return (
    <Band>
      <Stack $gap={56}>
        {testimonials.length > 0 && (
          <div>
            <BandHeader {...home.testimonials} />
            <Testimonials testimonials={testimonials} />
          </div>
        )}
        <Logos title={home.employers} logos={employers} />
      </Stack>
    </Band>
  );
}

function HomePage({ data }: PageProps<HomeData>): ReactNode {
  const { home } = data;
  const hasFigures = useHasFigures();
  return (
    <>
      <Hero words={home.hero} />
      {(hasFigures || data.partners.length > 0) && (
        <Proof>
          <Column>
            <Figures labels={home.figures} />
            <Logos title={home.partners} logos={data.partners} />
          </Column>
        </Proof>
      )}
      <FeaturedCourses words={home.featured} />
      <Seats {...data} />
      <Benefits words={home.benefits} />
      <Products words={home.products} />
      <Students {...data} />
      <Faq words={home.faq} faq={data.faq} />
      <DemoBanner words={home.demo} />
      <Band>
        <Split>
          <div>
            <BandHeader {...home.contact} />
            <ContactDetails labels={home.contact.labels} />
          </div>
          <FormCard heading="h3" {...home.contact.form}>
            <LeadForm id="contact-us" spec={CONTACT_US_FORM} topic="General enquiry" />
          </FormCard>
        </Split>
      </Band>
    </>
  );
}

export const page = definePage<HomeData>({
  async load({ documents, lists }) {
    const { batches, testimonials, faq, partners, employers } = await lists();
    return {
      home: await documents.own<Home>(),
      batches: batches.slice(0, BATCHES_SHOWN),
      testimonials: testimonials.filter(({ audience }) => audience === 'student'),
      faq,
      partners,
      employers,
    };
  },
  meta: ({ home }) => metaOf(home),
  Component: HomePage,
});
