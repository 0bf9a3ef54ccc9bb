import type { Post } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import type { LoaderArgs, Resource } from '@parkota/contract';
import { readWords } from '../items/read-words';
import { FEED_LENGTH, rssFeed } from '../items/rss.server';

export async function resource(args: LoaderArgs): Promise<Resource> {
  const blog = await readWords('blog.blog', args);
  const posts = await readAnswer<Post[]>(await args.fetchApi(`/api/posts?brief=true&limit=${FEED_LENGTH}`));
  return rssFeed(args.site, { ...blog, entries: posts.map((post) => ({ ...post, summary: post.excerpt })) });
}
