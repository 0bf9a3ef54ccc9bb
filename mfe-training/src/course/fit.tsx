import { Band, BandHeader, Card, CheckList, Eyebrow, Picture, Split, Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Terms, type Term } from '../parts/terms';
import type { Course } from './fields.server';
import { audienceOf, prospectsOf } from './outline';

/** Terms under their heading, with a card beside them. Either may be missing. */
function TermsAndCard({
  title,
  terms,
  children,
}: {
  title: string;
  terms: Term[];
  children: ReactNode;
}): ReactNode {
  if (terms.length === 0 && !children) return null;
  return (
    <Band>
      <Split $columns="3fr 2fr">
        {terms.length > 0 && (
          <div>
            <BandHeader title={title} />
            <Terms terms={terms} />
          </div>
        )}
        {children}
      </Split>
    </Band>
  );
}

/** Whom the course suits, where it leads and who teaches it. */
export function Fit(course: Course): ReactNode {
  const { labels, outcomes, trainer } = course;
  return (
    <>
      <TermsAndCard title={labels.audience} terms={audienceOf(course)}>
        {outcomes.length > 0 && (
          <Card>
            <Stack $gap={20}>
              <h2 style={{ fontSize: 26 }}>{labels.outcomes}</h2>
              <CheckList items={outcomes} />
            </Stack>
          </Card>
        )}
      </TermsAndCard>
      <TermsAndCard title={labels.prospects} terms={prospectsOf(course)}>
        {trainer.name && (
          <Card>
            {trainer.photo && (
              <Picture
                picture={trainer.photo}
                sizes="128px"
                data-picture={undefined}
                style={{ width: 128, aspectRatio: '1' }}
              />
            )}
            <div>
              <Eyebrow>{labels.trainer}</Eyebrow>
              <h2 style={{ fontSize: 26 }}>{trainer.name}</h2>
            </div>
            {trainer.about && <p>{trainer.about}</p>}
          </Card>
        )}
      </TermsAndCard>
    </>
  );
}
