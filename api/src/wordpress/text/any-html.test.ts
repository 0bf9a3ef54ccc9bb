import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { BLOCKS, convertHtml, treeOf } from '../../testing/wordpress-text';

/** Random HTML, with the text, links and cells that it was made from. */
const made = (html, inside = []) => ({
  html,
  text: inside.map(({ text }) => text).join(''),
  links: inside.flatMap(({ links }) => links),
  cells: inside.flatMap(({ cells }) => cells),
});
const wrap = (name, inside, attributes = '') =>
  made(`<${name}${attributes}>${inside.map(({ html }) => html).join('')}</${name}>`, inside);
const some = (of, maxLength = 3) => fc.array(of, { minLength: 1, maxLength });
const squeezed = (text) => text.replace(/\s/g, '');

const words = some(
  fc.constantFrom(
    ...'fee शुल्क 9,000 1. 2) a_b _ * ** ` ``` ~~ # - + = > < & &lt; | \\ ! ] [ ( ) : . " 😀 ₹ --- <b> a@b.example https://x.example/a_b_'.split(
      ' ',
    ),
    ...Array.from('   \u00a0\n'),
  ),
  4,
).map((pieces) => ({
  ...made(pieces.join('').replace(/[&<[]/g, (sign) => `&#${sign.charCodeAt(0)};`)),
  text: pieces.join(''),
}));
const { marked } = fc.letrec((tie) => ({
  marked: fc.oneof(
    { maxDepth: 3 },
    words,
    words,
    fc.constant(made('<br>')),
    fc
      .tuple(fc.constantFrom('b', 'strong', 'em', 'i', 'del', 'code', 'span', 'u'), some(tie('marked')))
      .map(([name, inside]) => wrap(name, inside)),
  ),
}));
const link = fc
  .tuple(
    fc.constantFrom(
      'https://a.example/x_y_z?a=1&copy=2',
      '/about/',
      'mailto:a@b.example',
      'tel:+911412345678',
    ),
    some(marked),
  )
  .map(([href, inside]) => {
    const one = wrap(
      'a',
      [{ ...made('go'), text: 'go' }, ...inside],
      ` href="${href.replace('&', '&amp;')}"`,
    );
    return { ...one, links: [href] };
  });
const line = some(fc.oneof(marked, marked, marked, link), 4);
const cell = fc.oneof(line, fc.constant([])).map((inside) => {
  const one = wrap('td', inside);
  return { ...one, cells: [squeezed(one.text)] };
});
const row = fc
  .tuple(cell, cell)
  .map((cells) => wrap('tr', [{ ...made('<td>x</td>'), text: 'x', cells: ['x'] }, ...cells]));
const { block } = fc.letrec((tie) => ({
  block: fc.oneof(
    { maxDepth: 3 },
    fc.tuple(fc.constantFrom('p', 'p', 'div', 'h2', 'h5'), line).map(([name, inside]) => wrap(name, inside)),
    some(words).map((inside) => wrap('pre', inside)),
    some(row).map((rows) => wrap('table', rows)),
    fc.constant(made('<hr>')),
    some(tie('block')).map((inside) => wrap('blockquote', inside)),
    fc.tuple(fc.constantFrom('ul', 'ol'), some(fc.oneof(line, some(tie('block'))))).map(([name, items]) =>
      wrap(
        name,
        items.map((inside) => wrap('li', inside)),
      ),
    ),
  ),
}));

const textOf = (node) => (typeof node === 'string' ? node : node.children.map(textOf).join(''));
const elementsOf = (nodes) =>
  nodes.flatMap((node) => (typeof node === 'string' ? [] : [node, ...elementsOf(node.children)]));
/** The lines of one cell get a slash between them. */
const bare = (text) => squeezed(text).replaceAll('/', '');

test('any post keeps its words, links and table cells through import and rendering, and any page reports no loss', () => {
  fc.assert(
    fc.property(some(block, 4), fc.constantFrom('', BLOCKS), (blocks, editor) => {
      const { html, text, links, cells } = wrap('div', blocks);
      const { parts, notes } = convertHtml(editor + html);
      const tree = treeOf(parts[0]);
      const elements = elementsOf(tree);
      expect(bare(tree.map(textOf).join(''))).toBe(bare(text));
      expect(elements.map(({ href }) => href)).toEqual(expect.arrayContaining(links));
      expect(
        elements
          .filter(({ tag }) => /^t[dh]$/.test(tag))
          .map(textOf)
          .map(bare),
      ).toEqual(cells.map(bare));
      expect(notes).toEqual([]);
      expect(convertHtml(editor + html, 'page').notes.filter((note) => !note.includes('now a list'))).toEqual(
        [],
      );
    }),
    { seed: 27, numRuns: 300 },
  );
});
