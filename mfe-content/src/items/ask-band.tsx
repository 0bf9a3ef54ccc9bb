import { ArrowLink, Band, BandHeader, FormCard, LeadForm, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import { ASK_FORM } from './ask-form';
import type { AskWords } from './fields.server';

interface AskBandProps {
  form: 'blog' | 'bulletin' | 'search';
  topic: string;
  words: AskWords;
}

/** The end of a post, a bulletin or a search that found nothing: the enquiry records which. */
export function AskBand({ form, topic, words }: AskBandProps): ReactNode {
  return (
    <Band tone="ink">
      <Split $columns="1fr 460px" $align="center">
        <div>
          <BandHeader {...words} />
          {words.links.map(({ label, href }, index) => (
            <p key={index}>{href && <ArrowLink href={href}>{label}</ArrowLink>}</p>
          ))}
        </div>
        <FormCard title={words.formTitle} heading="h3">
          <LeadForm key={topic} id="ask" spec={{ ...ASK_FORM, form }} topic={topic} />
        </FormCard>
      </Split>
    </Band>
  );
}
