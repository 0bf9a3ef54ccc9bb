import type { Post } from '@parkota/api-contract';
import { definePage, type PageProps } from '@parkota/contract';
import { Band, ButtonLink, cutText, PageBanner } from '@parkota/kit';
import type { ReactNode } from 'react';
import { ItemList } from '../items/item-list';
import { listingMeta, loadListing, type Listing } from '../items/load-items';
import { StaffToolbar } from '../items/staff-controls';
import { BLOG } from './copy';
import { PostCard, type PostSummary } from './post-card';

const WORDS = {
  search: 'Search the blog',
  empty: 'No blog posts yet.',
  failed: 'Could not load blog posts. Please try again later.',
};

function summaryOf({ id, slug, title, excerpt, picture, sample, createdAt }: Post): PostSummary {
  return { id, slug, title, excerpt: cutText(excerpt, 120), picture, sample, createdAt };
}

function Blog({ data }: PageProps<Listing<PostSummary>>): ReactNode {
  return (
    <>
      <PageBanner eyebrow="Latest Updates" title={BLOG.title} lede={BLOG.description}>
        <ButtonLink $look="outline" href="/blog#list">
          Explore all posts →
        </ButtonLink>
      </PageBanner>
      <StaffToolbar kinds={['posts']} />
      <Band>
        <ItemList
          listing={data}
          words={WORDS}
          card={(post, onDeleted) => <PostCard key={post.id} post={post} onDeleted={onDeleted} />}
        />
      </Band>
    </>
  );
}

export const page = definePage<Listing<PostSummary>>({
  async load(args) {
    const listing = await loadListing<Post>('posts', args);
    return { ...listing, items: listing.items?.map(summaryOf) ?? null };
  },
  meta: (listing) => ({
    ...listingMeta(BLOG.title, listing),
    description: BLOG.description,
    feed: '/blog/feed.xml',
  }),
  Component: Blog,
});
