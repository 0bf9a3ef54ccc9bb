import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { expandHtml } from './expand-html';
import { blocksOf } from './page-blocks';
import { toMarkdown, toPlainText } from './to-markdown';

const UPLOADS = 'https://old.example/wp-content/uploads/2024/05';
const expansion = { uploadOf: (id) => `${UPLOADS}/${id}.jpg`, onDropped() {} };
const convert = (html) => toMarkdown(expandHtml(html, expansion), 'https://www.old.example/a-post/').markdown;

test.each([
  [
    "the classic editor's lines",
    'One\r\ntwo <b>bold</b>\r\n\r\nThree\n<ul>\n<li>a</li>\n\n<li>b</li>\n</ul>\nEnd',
    'One\ntwo **bold**\n\nThree\n\n-   a\n-   b\n\nEnd',
  ],
  ['blocks', '<!-- wp:heading -->\n<h2>Hi</h2>\n<!-- /wp:heading -->\n<p>a\nb</p>', '## Hi\n\na b'],
  [
    'a table with an empty cell',
    '<table><tr><td>A</td><td></td><td>C|D</td></tr><tr><td><p>1</p></td><td>2</td><td>3</td></tr></table>',
    '| A |  | C\\|D |\n| --- | --- | --- |\n| 1 | 2 | 3 |',
  ],
  ['code', '<pre>a[x_y]\n\n  ``` &lt;b&gt;</pre>', '````\na[x_y]\n\n  ``` <b>\n````'],
  [
    'a captioned picture',
    `[caption id="1"]<a href="${UPLOADS}/a.jpg"><img alt="A [gate]" src="${UPLOADS}/a (1).jpg"></a> Old[/caption]`,
    `![A \\[gate\\]](${UPLOADS}/a%20%281%29.jpg) Old`,
  ],
  ['brackets in a line of code', '<p>Read <code>$_GET[user_id]</code></p>', 'Read `$_GET[user_id]`'],
  ['a gallery', '[gallery ids="7,8"]', `![](${UPLOADS}/7.jpg)\n\n![](${UPLOADS}/8.jpg)`],
  [
    "plugins' shortcodes, but not brackets",
    '[vc_row]Kept [sic][/vc_row][contact-form-7 id="3"]',
    'Kept \\[sic\\]',
  ],
  [
    'links',
    '<a href="http://old.example/about/?a=1">Us</a> <a href="javascript:x()">No</a>',
    '[Us](/about/?a=1) No',
  ],
  [
    'scripts and embeds',
    '<script>x()\n\n</script><iframe src="https://video.example/1"></iframe><p onclick="x()">Hi</p>',
    '[https://video.example/1](https://video.example/1)\n\nHi',
  ],
])('makes clean Markdown of %s', (_, html, markdown) => expect(convert(html)).toBe(markdown));

test('reads a title as its readers saw it', () => {
  expect(toPlainText('R&amp;D&#8217;s <em>*new*</em> lab_1 < 5')).toBe('R&D’s *new* lab_1 < 5');
});

test('lets no script through, however the HTML is broken', () => {
  const marks = [
    '<script>run()</script>',
    '<a href=" javascript:run()">',
    '<img src=x onerror=run()>',
    '<iframe src="javascript:run()"></iframe>',
  ];
  const piece = fc.constantFrom(
    ...marks,
    '<p>',
    '</p>',
    '<table>',
    '<td>',
    '<b>',
    '</a>',
    '[caption]',
    '[/caption]',
    '\n\n',
    'word',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 15, size: 'max' }), (pieces) => {
      expect(convert(pieces.join(''))).not.toContain('run');
    }),
    { seed: 4, numRuns: 200 },
  );
});

test('a page becomes blocks of text and pictures, with its tables as lists and its code untouched', () => {
  const html = `<p>Before <img alt="A [gate]" src="/a.jpg"></p><h2><a href="/x"><img src="/a.jpg"></a></h2>
    <table><tr><th>Course</th><th>Fee</th></tr><tr><td>SOC</td><td>9</td></tr></table>
    <pre>![x](https://old.example/a.jpg)\n\nmore</pre><p><img alt="Lost" src="/b.jpg"></p>`;
  const src = 'https://old.example/a.jpg';
  expect(blocksOf(toMarkdown(html, 'https://old.example/').markdown, new Set([src]))).toEqual([
    { type: 'text', text: 'Before' },
    { type: 'picture', picture: { src, alt: 'A [gate]' } },
    { type: 'picture', picture: { src, alt: '' } },
    {
      type: 'text',
      text: `- Course · Fee\n- SOC · 9\n\n\`\`\`\n![x](${src})\n\nmore\n\`\`\`\n\n[Lost](https://old.example/b.jpg)`,
    },
  ]);
});
