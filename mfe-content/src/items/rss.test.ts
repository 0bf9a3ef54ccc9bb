import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { rssFeed } from './rss.server';

/** The first item's elements, as a strict reader sees them. */
function readBack(words: string) {
  const entries = [{ id: 1, title: words, author: words, summary: words, createdAt: '2027-01-15' }];
  const channel = { title: words, description: words, path: '/blog', entries };
  const { body } = rssFeed({ name: 'Site', url: 'https://site.example' }, channel);
  const found: Record<string, string> = {};
  const parser = new SaxesParser({ xmlns: true });
  let last = '';
  parser.on('opentag', () => (last = ''));
  parser.on('text', (text) => (last += text));
  parser.on('cdata', (text) => (last += text));
  parser.on('closetag', ({ name }) => void (found[name] = last));
  parser.write(String(body)).close();
  return found;
}

test('is well-formed whatever a post holds', () => {
  const marks = fc.constantFrom('&', '<', ']]>', '"', '\f', '\0', '\ud83d', '\uffff');
  const unit = fc.oneof(marks, fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(fc.string({ unit }), (words) => {
      expect(readBack(words).guid).toMatch(/\/blog\/1$/);
    }),
    { seed: 4 },
  );
});

test('keeps text as text: marks, entities, emoji and Devanagari', () => {
  const words = 'R&D &amp; <b> ]]> ]]> 🔐 किताब';
  expect(readBack(words)).toMatchObject({
    title: words,
    'dc:creator': words,
    description: 'R&amp;D &amp;amp; &lt;b&gt; ]]&gt; ]]&gt; 🔐 किताब',
  });
});
