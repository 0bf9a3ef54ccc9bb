import type { Post } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import type { LoaderArgs, Resource } from '@parkota/contract';
import { FEED_LENGTH, rssFeed } from '../items/rss.server';
import { BLOG } from './copy';

export async function resource({ site, fetchApi }: LoaderArgs): Promise<Resource> {
  const posts = await readAnswer<Post[]>(await fetchApi(`/api/posts?brief=true&limit=${FEED_LENGTH}`));
  return rssFeed(site, { ...BLOG, entries: posts.map((post) => ({ ...post, summary: post.excerpt })) });
}
