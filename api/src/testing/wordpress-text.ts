import { markdownTask } from '../content/publishing/markdown/markdown-task';
import { convert } from '../wordpress/text/convert';

export const UPLOADS = 'https://old.example/wp-content/uploads/2024/05';
const BASE = new URL('https://www.old.example/a-post/');
/** Marks a text as the block editor's. */
export const BLOCKS = '<!-- wp:html -->';

export function convertHtml(html, type: 'post' | 'page' = 'post') {
  const notes = new Set<string>();
  const converted = convert(html, type, BASE, {
    notes,
    galleryOf: (ids) => ids.map((id) => ({ address: `${UPLOADS}/${id}.jpg`, alt: '', caption: '' })),
    reusableBlocks: new Map([
      ['7', '<p>Second floor</p>'],
      ['8', '<p>Again</p><!-- wp:block {"ref":8} /-->'],
    ]),
    footnotes: '[{"id":"a","content":"If <em>eight</em> join."}]',
  });
  return { ...converted, notes: [...notes] };
}

export const treeOf = (source) => JSON.parse(markdownTask.run({ source, pictures: {} }, () => {}).body);
