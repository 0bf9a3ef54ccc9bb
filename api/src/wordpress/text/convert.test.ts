import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { BLOCKS, convertHtml, treeOf, UPLOADS } from '../../testing/wordpress-text';
import { blocksOf } from '../page-blocks';
import { differences, rendered } from './compare';
import { parseHtml } from './html';
import { toPlainText } from './plain-text';

const show = (node) =>
  typeof node === 'string'
    ? node
    : `<${[node.tag, node.id, node.href].filter(Boolean).join(' ')}>${node.children.map(show).join('')}</>`;

test.each([
  [
    "the classic editor's lines",
    'One\r\ntwo <b>bold</b>\r\n\r\nThree\n<ul>\n<li>a</li>\n\n<li>b</li>\n</ul>\nEnd',
    '<p>One<br></>two <strong>bold</></><p>Three</><ul><li>a</><li>b</></><p>End</>',
  ],
  [
    'blocks',
    '<!-- wp:heading -->\n<h2>Hi</h2>\n<!-- /wp:heading -->\n<p>a\nb</p>',
    '<h2 h-hi>Hi</><p>a b</>',
  ],
  [
    'bold that ends in a break, ends in a colon, or is split',
    '<b>One:\n</b>Pay.\n\n<b>Cost:</b>Rs 9\n\n<b>Ad</b><strong>mit </strong>now',
    '<p><strong>One:</><br></>Pay.</><p><strong>Cost:</>Rs 9</><p><strong>Admit</> now</>',
  ],
  [
    'a bare address',
    'See https://video.example/w?v=a_b_c&t=1.',
    '<p>See <a https://video.example/w?v=a_b_c&t=1>https://video.example/w?v=a_b_c&t=1</>.</>',
  ],
  ['powers and ordinals', '2<sup>16</sup>, CO<sub>2</sub>, 1<sup>st</sup>', '<p>2¹⁶, CO₂, 1st</>'],
  ['an entity that is shown', 'Write &amp;gt; or &amp;#62;', '<p>Write &gt; or &#62;</>'],
  [
    'brackets that begin no element',
    'nmap <target> with <stdio.h> if a<b',
    '<p>nmap <target> with <stdio.h> if a<b</>',
  ],
  [
    'a bar in the code of a cell',
    '<table><tr><td><code>a\\|b</code></td><td>c</td></tr></table>',
    '<table><thead><tr><th><code>a\\|b</></><th>c</></></></>',
  ],
  ['code', '<pre>a[x_y]\n\n  ``` &lt;b&gt;</pre>', '<pre><code>a[x_y]\n\n  ``` <b>\n</></>'],
  [
    'code in shortcodes, as typed or escaped',
    '[code lang="c"]\n#include <math.h>\n\n  a[b_c] &amp;\n[/code][php]<?php f(); ?>[/php][bash]a &amp;&amp; b[/bash]',
    '<pre><code>#include <math.h>\n\n  a[b_c] &amp;\n</></><pre><code><?php f(); ?>\n</></><pre><code>a && b\n</></>',
  ],
  [
    "code in a highlighter's own element",
    '<pre lang="html"><script>f()</script> <b>x</b></pre><pre class="brush: c">a &lt; b > c</pre>[cce_c]v<a> b[/cce_c]',
    '<pre><code><script>f()</script> <b>x</b>\n</></><pre><code>a < b > c\n</></><pre><code>v<a> b\n</></>',
  ],
  [
    "a page builder's heading and picture",
    `[vc_custom_heading text="Offer"][et_pb_image src="${UPLOADS}/a.jpg" alt="Lab"][/et_pb_image]`,
    `<h2 h-offer>Offer</><p><a ${UPLOADS}/a.jpg>Lab</></>`,
  ],
  ['a link to a search', '<a href="/?s=nmap">More</a>', '<p><a /search?q=nmap>More</></>'],
  [
    'brackets that are no shortcode',
    '<code>[my_tag]</code> $_GET[user_id] [sic] [[gallery]]',
    '<p><code>[my_tag]</> $_GET[user_id] [sic] [gallery]</>',
  ],
  [
    'a table with an empty cell',
    '<table><tr><td>A</td><td></td><td>C|D</td></tr><tr><td><p>1</p><p>2</p></td><td>3</td></tr></table>',
    '<table><thead><tr><th>A</><th></><th>C|D</></></><tbody><tr><td>1 / 2</><td>3</><td></></></></>',
  ],
  [
    'links to its own headings',
    '<a href="#cost">Fees</a> <a href="/a-post/#two">More</a><h2 id="cost">The fees</h2><a name="two"></a><h3>The fees</h3>',
    '<p><a #h-the-fees>Fees</> <a #h2-the-fees>More</></><h2 h-the-fees>The fees</><h3 h2-the-fees>The fees</>',
  ],
  [
    'captions in either place',
    `[caption caption="At [the] gate"]<a href="${UPLOADS}/a.jpg"><img alt="A" src="${UPLOADS}/a (1).jpg"></a>[/caption][caption id="1"]<img alt="B" src="/b.jpg"> Old[/caption]`,
    `<p><a ${UPLOADS}/a%20%281%29.jpg>A</></><p><em>At [the] gate</></><p><a https://www.old.example/b.jpg>B</></><p><em>Old</></>`,
  ],
  [
    "a plugin's button",
    '[su_button url="http://old.example/join/?a=1"]Join[/su_button]',
    '<p><a /join/?a=1>Join</></>',
  ],
])('shows %s as they were, with nothing to report', (_, html, shown) => {
  const { parts, notes } = convertHtml(html);
  expect([treeOf(parts[0]).map(show).join(''), notes]).toEqual([shown, []]);
});

test.each([
  [
    '<table><tr><th colspan="3">Fees</th></tr><tr><th>Lab</th><th>Day</th><th>Night</th></tr><tr><td rowspan="2">SOC</td><td colspan="2">5</td></tr><tr><td>6</td><td>7</td></tr></table>',
    '**Fees**\n\n| Lab | Day | Night |\n| - | - | - |\n| SOC | 5 | 5 |\n| SOC | 6 | 7 |',
    'merged cell',
  ],
  [
    '<table><tr><td>1</td><td><pre>a\n b</pre></td></tr></table>',
    '1\n\n```\na\n b\n```',
    'one cell below another',
  ],
  ['[gallery ids="7,8"]', `![](${UPLOADS}/7.jpg)\n\n![](${UPLOADS}/8.jpg)`, 'one picture below another'],
  ['[vc_row]Kept[/vc_row][price plan="Gold"]', 'Kept', '“[price plan="Gold"]”, “[vc_row]”'],
  ['<a href="javascript:x()">No</a> <a href="#top">Up</a>', 'No Up', '“No (javascript:x())”, “Up (#top)”'],
  ['<script>x()\n\n</script>Hi', 'Hi', 'A script'],
  ['<form><label>Your age</label><input></form>Hi', 'Hi', '“Your age”'],
  [
    '<iframe title="Tour" src="https://video.example/1"></iframe>',
    '[Tour](https://video.example/1)',
    'now a link',
  ],
  ['<ol type="a"><li>Yes</li><li>No</li></ol>', '1. Yes\n2. No', 'now counts 1, 2, 3'],
  [`<div style="background-image:url('${UPLOADS}/hall.jpg')">Hi</div>`, 'Hi', '“hall.jpg”'],
  ['<a href="/other/#fees">Fees</a>', '[Fees](/other/#fees)', 'now open its top'],
  ['<a href="/?cat=3">News</a>', '[News](/?cat=3)', 'the home page'],
  [`[pdf-embedder url="${UPLOADS}/a.pdf"]`, expect.stringContaining(`](${UPLOADS}/a.pdf)`), 'now a link'],
  ['e<sup>iπ</sup>', 'e^(iπ)', '“^(iπ)”'],
  ['<img alt="Seal" src="data:image/png;base64,AA">Hi', 'Hi', '“Seal”'],
  [
    `<a href="${UPLOADS}/form.docx">Form</a>`,
    `[Form](${UPLOADS}/form.docx)`,
    '“form.docx” will stop working',
  ],
  ['<!-- wp:block {"ref":7} /--><!-- wp:block {"ref":8} /-->', 'Second floor\n\nAgain', 'its own copy'],
  [
    '<!-- wp:latest-posts {"n":3} /--><!-- wp:block {"ref":9} /-->Hi',
    'Hi',
    '“latest posts”, “reusable block”',
  ],
  [
    '<p>May.<sup data-fn="a"><a href="#a">1</a></sup></p><!-- wp:footnotes /-->',
    'May.¹\n\n***\n\n1. If *eight* join.',
    'footnotes',
  ],
])('says what it changes in %s', (html, markdown, note) => {
  const { parts, notes } = convertHtml(html);
  expect([parts[0], notes.join(' ')]).toEqual([markdown, expect.stringContaining(note)]);
});

test('the comparison names each word, link, picture and cell that a conversion got wrong', () => {
  const before = parseHtml(
    '<p><b>Fee</b> is due <a href="/pay">here</a><img src="/a.jpg"></p><table><tr><td>A<td>B<tr><td><td>9</table>',
  );
  const after = rendered('\\*Fee is here\n\n| A | B |\n| - | - |\n| 9 |');
  expect(differences(before, after, { linkOf: String, keepsTables: true })).toEqual([
    expect.stringMatching(/missing: “due”/),
    expect.stringMatching(/not there before: “\*”/),
    expect.stringMatching(/no longer links.*“here \(\/pay\)”/),
    expect.stringMatching(/pictures are missing: “\/a.jpg”/),
    expect.stringMatching(/cells differ: “9”/),
  ]);
});

test.each([
  ['R&amp;D&#8217;s <em>*new*</em> lab_1 < 5', 'R&D’s *new* lab_1 < 5'],
  ['When x<y', 'When x<y'],
  ['If a<b and c>d', 'If a<b and c>d'],
  ['The <script> tag, m<sup>2</sup>', 'The <script> tag, m²'],
])('reads the title %s', (title, text) => expect(toPlainText(title)).toBe(text));

test('lets no script through, however the HTML is broken', () => {
  const piece = fc.constantFrom(
    '<script>run()</script>',
    '<a href=" javascript:run()">',
    '<img src=x onerror=run()>',
    '<iframe src="javascript:run()"></iframe>',
    ...'<p> </p> <table> <td> <b> </a> [caption] [/caption] \n\n word'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 15, size: 'max' }), (pieces) => {
      expect(convertHtml(pieces.join('')).parts[0]).not.toContain('run');
    }),
    { seed: 4, numRuns: 200 },
  );
});

test('a page becomes blocks of text and pictures, and each cell of its tables keeps its heading', () => {
  const html = `<p>Before <img alt="A [gate]" src="/a.jpg"></p><h2><a href="/x"><img alt="Lab" src="/a.jpg"></a></h2>
    <figure><img src="/a.jpg"><figcaption>Our gate</figcaption></figure>
    <table><tr><th>Course</th><th>Online</th><th>Here</th></tr><tr><td>SOC</td><td></td><td>9</td></tr></table>
    <p>Or</p><table><tr><td>A</td><td></td><td>9</td></tr></table><p><img alt="Lost" src="/b.jpg"></p>`;
  const [old, src] = ['https://www.old.example/a.jpg', '/files/a'];
  const { parts, notes } = convertHtml(BLOCKS + html, 'page');
  expect(blocksOf(parts, { moved: new Map([[old, src]]), pictures: new Set([old]) })).toEqual([
    { type: 'text', text: 'Before' },
    { type: 'picture', picture: { src, alt: 'A [gate]' } },
    { type: 'picture', picture: { src, alt: 'Lab' } },
    { type: 'text', text: '[Lab](/x)' },
    { type: 'picture', picture: { src, alt: '' }, caption: 'Our gate' },
    {
      type: 'text',
      text: '- Course: SOC · Online: – · Here: 9\n\nOr\n\n- A · – · 9\n\n[Lost](https://www.old.example/b.jpg)',
    },
  ]);
  expect(notes).toEqual([expect.stringContaining('now a list')]);
});
