import type { Post, ProseNode } from '@parkota/api-contract';
import { definePage, type PageProps } from '@parkota/contract';
import type { ReactNode } from 'react';
import { Article, BackLink, Reading } from '../items/article';
import { articleMeta } from '../items/article-meta';
import { AskBand } from '../items/ask-band';
import { loadItem, type Found } from '../items/load-items';
import { MissingItem } from '../items/missing-item';
import { StaffControls } from '../items/staff-controls';
import { BLOG } from './copy';
import { PostBody } from './post-body';
import { PostTags } from './post-tags';

type ShownPost = Omit<Post, 'content' | 'body'> & { body: string | ProseNode[] };

const MISSING = 'Post not found.';
const BACK = { path: BLOG.path, label: 'Back to Blog' };

function PostPage({ data }: PageProps<Found<ShownPost>>): ReactNode {
  if (data.status !== 200) return <MissingItem title={MISSING} status={data.status} back={BACK} />;
  const post = data.item;
  return (
    <>
      <Reading>
        <BackLink href={BACK.path}>{BACK.label}</BackLink>
        <Article head={post}>
          <PostBody body={post.body} />
          <PostTags tags={post.tags} />
        </Article>
        <StaffControls kind="posts" item={post} />
      </Reading>
      <AskBand form="blog" topic={`Blog post: ${post.title}`} />
    </>
  );
}

export const page = definePage<Found<ShownPost>>({
  async load(args) {
    const found = await loadItem<Post>('posts', args);
    if (found.status !== 200) return found;
    // The page carries the words once: as Markdown's tree, or as plain text.
    const { content, body, ...post } = found.item;
    return { status: 200, item: { ...post, body: body ?? content } };
  },
  meta: ({ item, status }, site) =>
    item
      ? articleMeta(item, item.excerpt, { name: 'Blog', path: BLOG.path }, site)
      : { title: 'Post not found', description: MISSING, status },
  Component: PostPage,
});
