import { definePage, metaOf } from '@parkota/contract';
import { Band, CheckList, PageBanner } from '@parkota/kit';
import { AskBand } from '../ask/ask-band';
import type { Topic } from './kind.server';

export const page = definePage<Topic>({
  load: ({ documents }) => documents.own<Topic>(),
  meta: metaOf,
  Component: ({ data: { title, englishTitle = title, description, points } }) => (
    <>
      <PageBanner title={title} lede={description} />
      <Band>
        <CheckList items={points} />
      </Band>
      <AskBand topics={[englishTitle]} />
    </>
  ),
});
