import { ArrowLink, Band, BandHeader, FormCard, LeadForm, Split, usePath } from '@parkota/kit';
import type { ReactNode } from 'react';
import { ASK_FORM } from './ask-form';

/** The end of a post or a bulletin: the enquiry records which one was read. */
export function AskBand({ form, topic }: { form: 'blog' | 'bulletin'; topic: string }): ReactNode {
  const [courses, services] = [usePath('/courses'), usePath('/services')];
  return (
    <Band tone="ink">
      <Split $columns="1fr 460px" $align="center">
        <div>
          <BandHeader
            eyebrow="Your turn"
            title="Want to learn this, or have it done?"
            lede="Tell us what you are studying for, or what you have to protect, and we will write back with where to begin."
          />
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
