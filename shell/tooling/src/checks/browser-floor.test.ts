import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { checkBrowserFloor } from './browser-floor';

function faultsOf(script) {
  const folder = mkdtempSync(join(tmpdir(), 'parkota-floor-'));
  writeFileSync(join(folder, 'page.js'), script);
  const faults = checkBrowserFloor([folder]);
  rmSync(folder, { recursive: true });
  return faults;
}

test.each([
  ['class A{static{}}', 'ClassStaticBlocks'],
  ['{using a=b()}', 'UsingDeclarations'],
  ['list.toSorted()', 'ArrayToSorted'],
  ['Object.groupBy(a,b)', 'ObjectGroupBy'],
  ['/[a]/v', 'page.js'],
  ['/(?<=a)b/', 'lookbehind'],
  ['RegExp("(?<!a)b")', 'lookbehind'],
  ['new Intl.Segmenter("en")', 'cutText'],
  ['AbortSignal.timeout(1)', 'AbortController'],
  ['css(["top:0;translate:-50%;"])', 'transform'],
  ['css(["top:0;height:100dvh;"])', 'a line with vh'],
  ['css(["a,b:not(:has(c)){top:0}"])', ':has()'],
  ['css(["&::backdrop{background:var(--ink);}"])', 'a fallback'],
  ['css(["b:has(c),a{top:0}"])', ':has()'],
])('%s is refused', (script, fault) => {
  expect(faultsOf(script)).toEqual([expect.stringContaining(fault)]);
});

test('what the oldest browsers can run is let through', () => {
  const script = `class A{#a=b?.at(-1)??Object.hasOwn(c,"d")};/(?<name>a)(?=b)/su;form.requestSubmit?.();
    css(["height:100vh;height:100dvh;a:has(b,c){transform:rotate(1deg)}"])`;
  expect(faultsOf(script)).toEqual([]);
});
