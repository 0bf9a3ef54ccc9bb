import type { Bulletin, Topic } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import { definePage, metaOf, type LoaderArgs, type PageProps } from '@parkota/contract';
import { Band, cutText, PageBanner } from '@parkota/kit';
import type { ReactNode } from 'react';
import { ItemList } from '../items/item-list';
import { listingMeta, loadListing, type Listing } from '../items/load-items';
import { StaffToolbar, useRemaining } from '../items/staff-controls';
import { BulletinCard, type BulletinSummary } from './bulletin-card';
import { Carousel } from './carousel';
import type { Bulletins } from './kind.server';

interface Data {
  words: Omit<Bulletins, 'ask'>;
  listing: Listing<BulletinSummary>;
  topics: Topic[];
}

function summaryOf({
  id,
  title,
  description,
  author,
  pdfPath,
  picture,
  sample,
  createdAt,
  language,
}: Bulletin): BulletinSummary {
  return {
    id,
    title,
    description: cutText(description, 300),
    author,
    pdfPath,
    picture,
    sample,
    createdAt,
    language,
  };
}

async function loadTopics({ fetchApi }: LoaderArgs): Promise<Topic[]> {
  return readAnswer(await fetchApi('/api/trending-topics'));
}

function BulletinsPage({ data }: PageProps<Data>): ReactNode {
  const { words } = data;
  const [topics, onTopicDeleted] = useRemaining(data.topics);
  return (
    <>
      <PageBanner eyebrow={words.eyebrow} title={words.title} lede={words.lede} />
      <StaffToolbar kinds={['bulletins', 'trending-topics']} />
      {topics.length > 0 && (
        <Band>
          <Carousel topics={topics} labels={words.labels} onDeleted={onTopicDeleted} />
        </Band>
      )}
      <Band>
        <ItemList
          listing={data.listing}
          words={words.list}
          card={(bulletin, onDeleted) => (
            <BulletinCard key={bulletin.id} bulletin={bulletin} labels={words.labels} onDeleted={onDeleted} />
          )}
        />
      </Band>
    </>
  );
}

export const page = definePage<Data>({
  async load(args) {
    const { ask: _ask, ...words } = await args.documents.own<Bulletins>();
    const [listing, topics] = await Promise.all([
      loadListing<Bulletin>('bulletins', args),
      loadTopics(args).catch(() => null),
    ]);
    const items = topics && listing.items ? listing.items.map(summaryOf) : null;
    return { words, listing: { ...listing, items }, topics: topics ?? [] };
  },
  meta: ({ words, listing }, site) => ({
    ...metaOf(words),
    ...listingMeta(words.title, listing, site),
    feed: '/bulletin/feed.xml',
  }),
  Component: BulletinsPage,
});
