import { definePage, type Card as TopicCard } from '@parkota/contract';
import { Band, BandHeader, ButtonLink, Card, CardLink, Grid, PageBanner } from '@parkota/kit';
import { AskBand } from './ask/ask-band';

const TITLE = 'Starter';
const LEDE = 'Read what we have to offer, and ask us about any of it.';

export const page = definePage<TopicCard[]>({
  load: ({ documents }) => documents.cards('starter-topic'),
  meta: () => ({ title: TITLE, description: LEDE }),
  Component: ({ data: topics }) => (
    <>
      <PageBanner title={TITLE} lede={LEDE}>
        <ButtonLink href="#ask">Ask us</ButtonLink>
      </PageBanner>
      <Band>
        <BandHeader title="Topics" />
        <Grid>
          {topics.map(({ id, path, title, description }) => (
            <Card key={id}>
              <h3>
                <CardLink href={path ?? undefined}>{title}</CardLink>
              </h3>
              <p>{description}</p>
            </Card>
          ))}
        </Grid>
      </Band>
      <AskBand topics={topics.map(({ title }) => title)} />
    </>
  ),
});
