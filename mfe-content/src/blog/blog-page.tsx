import type { Post } from '@parkota/api-contract';
import { definePage, metaOf, type PageProps } from '@parkota/contract';
import { Band, ButtonLink, cutText, PageBanner } from '@parkota/kit';
import type { ReactNode } from 'react';
import { ItemList } from '../items/item-list';
import { listingMeta, loadListing, type Listing } from '../items/load-items';
import { StaffToolbar } from '../items/staff-controls';
import type { Blog } from './kind.server';
import { PostCard, type PostSummary } from './post-card';

interface Data {
  words: Omit<Blog, 'ask'>;
  listing: Listing<PostSummary>;
}

function summaryOf({ id, slug, title, excerpt, picture, sample, createdAt, language }: Post): PostSummary {
  return { id, slug, title, excerpt: cutText(excerpt, 120), picture, sample, createdAt, language };
}

function BlogPage({ data: { words, listing } }: PageProps<Data>): ReactNode {
  return (
    <>
      <PageBanner eyebrow={words.eyebrow} title={words.title} lede={words.lede}>
        {words.button && (
          <ButtonLink $look="outline" href={`${words.path}#list`}>
            {words.button}
          </ButtonLink>
        )}
      </PageBanner>
      <StaffToolbar kinds={['posts']} />
      <Band>
        <ItemList
          listing={listing}
          words={words.list}
          card={(post, onDeleted) => (
            <PostCard key={post.id} post={post} more={words.more} onDeleted={onDeleted} />
          )}
        />
      </Band>
    </>
  );
}

export const page = definePage<Data>({
  async load(args) {
    const { ask: _ask, ...words } = await args.documents.own<Blog>();
    const listing = await loadListing<Post>('posts', args);
    return { words, listing: { ...listing, items: listing.items?.map(summaryOf) ?? null } };
  },
  meta: ({ words, listing }, site) => ({
    ...metaOf(words),
    ...listingMeta(words.title, listing, site),
    feed: '/blog/feed.xml',
  }),
  Component: BlogPage,
});
