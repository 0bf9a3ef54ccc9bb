import { definePage, metaOf, type PageProps, type SiteLists } from '@parkota/contract';
import {
  Band,
  BandHeader,
  ButtonLink,
  Card,
  Grid,
  LeadPopup,
  PageBanner,
  Split,
  Stack,
  Steps,
  Testimonials,
} from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { BannerArt } from '../parts/art';
import { requestForm } from '../parts/forms';
import { ScrollButton } from '../parts/scroll-button';
import { Terms } from '../parts/terms';
import { AreaCard } from './area-card';
import { CategoryCards } from './category-cards';
import { GlobalReach } from './global-reach';
import { Highlights } from './highlights';
import type { Corporate } from './kind.server';
import { loadSubjects, type Subject } from './subjects';

interface CorporateData {
  words: Corporate;
  main: Subject[];
  further: Subject[];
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

function Reasons({ reasons, feedback }: Corporate): ReactNode {
  if (reasons.entries.length + feedback.steps.length === 0) return null;
  return (
    <Band tone="white">
      <BandHeader {...reasons} />
      <Split $columns="3fr 2fr">
        <Terms terms={reasons.entries} />
        {feedback.steps.length > 0 && (
          <Feedback>
            {feedback.lede && <p>{feedback.lede}</p>}
            <Steps steps={feedback.steps} />
          </Feedback>
        )}
      </Split>
    </Band>
  );
}

function CorporatePage({ data }: PageProps<CorporateData>): ReactNode {
  const { words, main, further, testimonials } = data;
  return (
    <LeadPopup id="course-request" title={words.invitation.button} spec={requestForm([...main, ...further])}>
      {(opener, _open, openerWith) => (
        <>
          <PageBanner {...words} aside={<BannerArt of={words} palette="teal" />}>
            <ScrollButton to="technical-certifications">{words.button}</ScrollButton>
          </PageBanner>
          <Highlights {...words} />
          <Band id="technical-certifications" tabIndex={-1}>
            <BandHeader {...words.catalogue} />
            <Stack $gap={48}>
              <CategoryCards subjects={main} />
              {further.length > 0 && (
                <Stack $gap={20}>
                  <h3>{words.further.title}</h3>
                  <Grid as="ul" $min={200}>
                    {further.map((area) => (
                      <AreaCard
                        key={area.slug}
                        area={area}
                        words={words.further}
                        opener={openerWith({ courseInterest: area.title })}
                      />
                    ))}
                  </Grid>
                </Stack>
              )}
            </Stack>
          </Band>
          <GlobalReach {...words} />
          <Reasons {...words} />
          {testimonials.length > 0 && (
            <Band>
              <BandHeader {...words.testimonials} />
              <Testimonials testimonials={testimonials} />
            </Band>
          )}
          <Band>
            <Invitation>
              <BandHeader {...words.invitation}>
                <ButtonLink {...opener}>{words.invitation.button}</ButtonLink>
              </BandHeader>
            </Invitation>
          </Band>
        </>
      )}
    </LeadPopup>
  );
}

export const page = definePage<CorporateData>({
  load: async ({ documents, lists }) => ({
    words: await documents.own<Corporate>(),
    main: await loadSubjects(documents, 'main'),
    further: await loadSubjects(documents, 'further'),
    testimonials: (await lists()).testimonials.filter(({ audience }) => audience === 'corporate'),
  }),
  meta: ({ words }) => metaOf(words),
  Component: CorporatePage,
});
