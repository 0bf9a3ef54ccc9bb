import type { SiteLists } from '@parkota/contract';
import {
  Actions,
  ButtonLink,
  formatDay,
  LeadPopup,
  Lede,
  media,
  PageBanner,
  SampleTag,
  useLanguage,
} from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { COURSE_FORM } from '../parts/forms';
import { ScrollButton } from '../parts/scroll-button';
import { feeOf } from './fees';
import type { CourseData } from './load-course.server';
import { SyllabusCard } from './syllabus-card';

/** On a phone the introduction comes last, so that the facts and the button are on the first screen. */
const Summary = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 24px;
  width: 100%;
  > p {
    margin: 0;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 12px clamp(20px, 3vw, 48px);
    overflow-wrap: anywhere;
  }
  dt {
    color: var(--soft);
    font-size: 14px;
  }
  dd {
    font: 700 clamp(18px, 2vw, 24px) / 1.25 var(--font-heading);
  }
  ${media.medium} {
    > p {
      order: -1;
    }
  }
`;

export function Banner({
  course,
  batch,
  demo,
}: Pick<CourseData, 'course' | 'demo'> & {
  batch?: SiteLists['batches'][number];
}): ReactNode {
  const language = useLanguage();
  const { title, labels } = course;
  const about = { topic: course.englishTitle ?? title, interests: [course.slug] };
  const facts = [
    { label: labels.duration, value: course.duration, isSample: course.samples.includes('duration') },
    { label: labels.nextBatch, value: batch && formatDay(batch.date, language), isSample: batch?.sample },
    {
      label: labels.fee,
      value: feeOf({ ...course, price: course.price ?? batch?.price ?? null }) || batch?.fee,
    },
  ].filter(({ value }) => value);
  return (
    <PageBanner eyebrow={course.level} title={title} aside={<SyllabusCard {...course} />}>
      <Summary>
        {facts.length > 0 && (
          <dl>
            {facts.map(({ label, value, isSample = false }) => (
              <div key={label}>
                <dt>
                  {label} <SampleTag sample={isSample} />
                </dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
        <Actions>
          <LeadPopup id="enquire" title={labels.enquire} lede={title} spec={COURSE_FORM} {...about}>
            {(opener) => <ButtonLink {...opener}>{labels.enquire}</ButtonLink>}
          </LeadPopup>
          {demo && (
            <LeadPopup id="demo" {...demo} {...about}>
              {(opener) => (
                <ButtonLink $look="outline" {...opener}>
                  {demo.title}
                </ButtonLink>
              )}
            </LeadPopup>
          )}
          {batch && (
            <ScrollButton to="batches" $look="outline">
              {labels.seeBatches}
            </ScrollButton>
          )}
        </Actions>
        {course.lede && <Lede>{course.lede}</Lede>}
      </Summary>
    </PageBanner>
  );
}
