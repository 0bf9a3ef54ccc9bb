import type { WithFiles } from './old-files';
import type { PagePart, PagePicture } from './text/page-parts';
import { replaceAddresses, writeMarkdown } from './text/write-markdown';

export type PageBlock =
  | { type: 'text'; text: string }
  | { type: 'picture'; picture: { src: string; alt: string }; caption?: string };

/** Well inside a page's own limits. */
export const MOST_IN_PAGE = { pictures: 80, letters: 50_000 };

function asLink({ address, alt, caption }: PagePicture): string {
  const link = writeMarkdown([
    {
      type: 'paragraph',
      children: [{ type: 'link', url: address, children: [{ type: 'text', value: alt || address }] }],
    },
  ]);
  return caption
    ? `${link}\n\n${writeMarkdown([{ type: 'paragraph', children: [{ type: 'text', value: caption }] }])}`
    : link;
}

/** A picture that this site does not have is left as a link. */
export function blocksOf(
  parts: PagePart[],
  { moved, pictures }: Pick<WithFiles, 'moved' | 'pictures'>,
): PageBlock[] {
  const blocks: PageBlock[] = [];
  let room = MOST_IN_PAGE.pictures;
  for (const part of parts) {
    if (typeof part === 'object' && pictures.has(part.address) && room-- > 0) {
      const { address, alt, caption } = part;
      blocks.push({ type: 'picture', picture: { src: moved.get(address) ?? '', alt }, caption });
      continue;
    }
    const text = replaceAddresses(typeof part === 'string' ? part : asLink(part), moved);
    const last = blocks.at(-1);
    if (last?.type === 'text' && last.text.length + text.length < MOST_IN_PAGE.letters)
      last.text += `\n\n${text}`;
    else blocks.push({ type: 'text', text });
  }
  return blocks;
}
