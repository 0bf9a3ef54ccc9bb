import { ArrowLink, Band, BandHeader, FormCard, LeadForm, Split, usePath } from '@parkota/kit';
import type { ReactNode } from 'react';
import { ASK_FORM } from './ask-form';

const AFTER_READING = {
  eyebrow: 'Your turn',
  title: 'Want to learn this, or have it done?',
  lede: 'Tell us what you are studying for, or what you have to protect, and we will write back with where to begin.',
};

interface AskBandProps {
  form: 'blog' | 'bulletin' | 'search';
  topic: string;
  words?: typeof AFTER_READING;
}

/** The end of a post, a bulletin or a search that found nothing: the enquiry records which. */
export function AskBand({ form, topic, words = AFTER_READING }: AskBandProps): ReactNode {
  const [courses, services] = [usePath('/courses'), usePath('/services')];
  return (
    <Band tone="ink">
      <Split $columns="1fr 460px" $align="center">
        <div>
          <BandHeader {...words} />
          <p>{courses && <ArrowLink href={courses}>See the courses</ArrowLink>}</p>
          {services && <ArrowLink href={services}>See the services</ArrowLink>}
        </div>
        <FormCard title="Ask us" heading="h3">
          <LeadForm id="ask" spec={{ ...ASK_FORM, form }} topic={topic} />
        </FormCard>
      </Split>
    </Band>
  );
}
