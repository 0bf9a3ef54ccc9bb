import type { Post, ProseNode } from '@parkota/api-contract';
import { definePage, type PageProps } from '@parkota/contract';
import { useWords, wordsOf } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Article, BackLink, Reading } from '../items/article';
import { articleMeta } from '../items/article-meta';
import { AskBand } from '../items/ask-band';
import { loadItem, type Found } from '../items/load-items';
import { MissingItem } from '../items/missing-item';
import { aroundOf, readWords, type Around } from '../items/read-words';
import { StaffControls } from '../items/staff-controls';
import { PostBody } from './post-body';
import { PostTags } from './post-tags';
import { POST_WORDS } from './words';

type ShownPost = Omit<Post, 'content' | 'body'> & { body: string | ProseNode[] };
type Data = Found<ShownPost> & { around: Around };

function PostPage({ data }: PageProps<Data>): ReactNode {
  const { missing } = useWords(POST_WORDS);
  const { around } = data;
  if (data.status !== 200) return <MissingItem title={missing} status={data.status} around={around} />;
  const post = data.item;
  return (
    <>
      <Reading>
        <BackLink href={around.parent.path}>{around.back}</BackLink>
        <Article head={post}>
          <PostBody body={post.body} />
          <PostTags tags={post.tags} />
        </Article>
        <StaffControls kind="posts" item={post} />
      </Reading>
      <AskBand form="blog" topic={`Blog post: ${post.englishTitle ?? post.title}`} words={around.ask} />
    </>
  );
}

export const page = definePage<Data>({
  async load(args) {
    const around = aroundOf(await readWords('blog.blog', args));
    const found = await loadItem<Post>('posts', args);
    if (found.status !== 200) return { ...found, around };
    // The page carries the words once: as Markdown's tree, or as plain text.
    const { content, body, ...post } = found.item;
    return { status: 200, item: { ...post, body: body ?? content }, around };
  },
  meta: ({ item, status, around }, site) => {
    if (item) return articleMeta(item, item.excerpt, around.parent, site);
    const { missing, missingTitle } = wordsOf(POST_WORDS, site);
    return { title: missingTitle, description: missing, status };
  },
  Component: PostPage,
});
