import type { Bulletin, Topic } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import { definePage, type LoaderArgs, type PageProps } from '@parkota/contract';
import { Band, cutText, PageBanner } from '@parkota/kit';
import type { ReactNode } from 'react';
import { ItemList } from '../items/item-list';
import { listingMeta, loadListing, type Listing } from '../items/load-items';
import { StaffToolbar, useRemaining } from '../items/staff-controls';
import { BulletinCard, type BulletinSummary } from './bulletin-card';
import { Carousel } from './carousel';
import { BULLETINS } from './copy';

interface Data {
  listing: Listing<BulletinSummary>;
  topics: Topic[];
}

const WORDS = {
  search: 'Search bulletins',
  empty: 'No bulletins available yet.',
  failed: 'Could not load content. Please try again later.',
};

function summaryOf({
  id,
  title,
  description,
  author,
  pdfPath,
  picture,
  sample,
  createdAt,
}: Bulletin): BulletinSummary {
  return { id, title, description: cutText(description, 300), author, pdfPath, picture, sample, createdAt };
}

async function loadTopics({ fetchApi }: LoaderArgs): Promise<Topic[]> {
  return readAnswer(await fetchApi('/api/trending-topics'));
}

function Bulletins({ data }: PageProps<Data>): ReactNode {
  const [topics, onTopicDeleted] = useRemaining(data.topics);
  return (
    <>
      <PageBanner eyebrow="Security Reports" title={BULLETINS.title} lede={BULLETINS.description} />
      <StaffToolbar kinds={['bulletins', 'trending-topics']} />
      {topics.length > 0 && (
        <Band>
          <Carousel topics={topics} onDeleted={onTopicDeleted} />
        </Band>
      )}
      <Band>
        <ItemList
          listing={data.listing}
          words={WORDS}
          card={(bulletin, onDeleted) => (
            <BulletinCard key={bulletin.id} bulletin={bulletin} onDeleted={onDeleted} />
          )}
        />
      </Band>
    </>
  );
}

export const page = definePage<Data>({
  async load(args) {
    const [listing, topics] = await Promise.all([
      loadListing<Bulletin>('bulletins', args),
      loadTopics(args).catch(() => null),
    ]);
    const items = topics && listing.items ? listing.items.map(summaryOf) : null;
    return { listing: { ...listing, items }, topics: topics ?? [] };
  },
  meta: ({ listing }) => ({
    ...listingMeta(BULLETINS.title, listing),
    description: BULLETINS.description,
    feed: '/bulletin/feed.xml',
  }),
  Component: Bulletins,
});
