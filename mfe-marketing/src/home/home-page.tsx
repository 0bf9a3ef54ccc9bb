import { definePage, type PageProps } from '@parkota/contract';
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
import { SHARED_VIEWS, SharedBlockView } from '../page/block-views';
import { useHasFigures } from '../parts/use-has-figures';
import { Benefits } from './benefits';
import { DemoBanner } from './demo-banner';
import { Faq } from './faq';
import { FeaturedCourses } from './featured-courses';
import { CONTACT_US_FORM } from '../forms/specs';
import { Hero } from './hero';
import type { HomeBand, HomeData } from './load-home.server';
import { Logos } from './logos';
import { Products } from './products';

type Of<Type> = Extract<HomeBand, { type: Type }>;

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

function FiguresAndPartners({ labels, title, logos }: Of<'proof'>): ReactNode {
  if (!useHasFigures() && logos.length === 0) return null;
  return (
    <Proof>
      <Column>
        <Figures labels={labels} />
        <Logos title={title} logos={logos} />
      </Column>
    </Proof>
  );
}

function Seats({ words, batches, askHref }: Of<'seats'> & { askHref: string }): ReactNode {
  const hasBatches = batches.length > 0;
  return (
    <Band>
      <Split $columns="1fr 2fr">
        <BandHeader {...words} lede={hasBatches ? words.lede : words.whenNone} />
        {hasBatches ? (
          <BatchList batches={batches} button={words.button} formTitle={words.formTitle} />
        ) : (
          <ArrowLink href={askHref}>{words.askLink}</ArrowLink>
        )}
      </Split>
    </Band>
  );
}

function Students({ words, testimonials, title, employers }: Of<'students'>): ReactNode {
  if (testimonials.length + employers.length === 0) return null;
  return (
    <Band>
      <Stack $gap={56}>
        {testimonials.length > 0 && (
          <div>
            <BandHeader {...words} />
            <Testimonials testimonials={testimonials} />
          </div>
        )}
        <Logos title={title} logos={employers} />
      </Stack>
    </Band>
  );
}

function Contact({ words }: Of<'contact'>): ReactNode {
  return (
    <Band>
      <Split>
        <div>
          <BandHeader {...words} />
          <ContactDetails labels={words.labels} />
        </div>
        <FormCard heading="h3" {...words.form}>
          <LeadForm id="contact-us" spec={CONTACT_US_FORM} topic="General enquiry" />
        </FormCard>
      </Split>
    </Band>
  );
}

function BandView({ band, askHref }: { band: HomeBand; askHref: string }): ReactNode {
  switch (band.type) {
    case 'proof':
      return <FiguresAndPartners {...band} />;
    case 'featured':
      return <FeaturedCourses {...band} />;
    case 'seats':
      return <Seats {...band} askHref={askHref} />;
    case 'reasons':
      return <Benefits {...band} />;
    case 'products':
      return <Products {...band} />;
    case 'students':
      return <Students {...band} />;
    case 'questions':
      return <Faq {...band} id="questions" />;
    case 'demo':
      return <DemoBanner {...band} />;
    case 'contact':
      return <Contact {...band} />;
    default:
      return <SharedBlockView {...band.placed} page={{ askHref }} />;
  }
}

function HomePage({ data: { hero, bands, askHref } }: PageProps<HomeData>): ReactNode {
  return (
    <>
      <Hero words={hero} />
      {bands.map((band, at) => (
        <BandView key={at} band={band} askHref={askHref} />
      ))}
    </>
  );
}

export const page = definePage<HomeData>({
  load: async (args) => (await import('./load-home.server')).loadHome(args),
  loadBlocks: ({ bands }) =>
    bands.flatMap((band) => (band.type === 'block' ? (SHARED_VIEWS[band.placed.type].load?.() ?? []) : [])),
  meta: ({ meta }) => meta,
  Component: HomePage,
});
