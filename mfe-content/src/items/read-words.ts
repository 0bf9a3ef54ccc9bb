import type { LoaderArgs } from '@parkota/contract';
import type { Blog } from '../blog/kind.server';
import type { Bulletins } from '../bulletins/kind.server';
import type { SearchWords } from '../search/kind.server';
import type { AskWords } from './fields.server';

/** The owner can hide none of these. */
interface Words {
  'blog.blog': Blog;
  'bulletins.bulletins': Bulletins;
  'search-words.shared': SearchWords;
}

export async function readWords<Id extends keyof Words>(
  id: Id,
  { documents }: LoaderArgs,
): Promise<Words[Id]> {
  const words = await documents.find<Words[Id]>(id);
  if (!words) throw new Error(`The document ${id} is missing.`);
  return words;
}

/** What a post's or a bulletin's page says around it. */
export interface Around {
  parent: { name: string; path: string };
  back: string;
  ask: AskWords;
}

export function aroundOf({ title, path, back, ask }: Blog | Bulletins): Around {
  return { parent: { name: title, path }, back, ask };
}
