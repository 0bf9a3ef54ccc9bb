import { describe, expect, test } from '@jest/globals';
import { textsOf } from '@parkota/contract/documents';
import { kind as hub } from '../hub/kind.server';
import { kind, SERVICES } from '../service/kind.server';

const ids = SERVICES.map(({ slug }) => `service.${slug}`);
const wordsOf = (text: string) => text.split(/\s+/);
const repeatsIn = (items: string[]) => items.filter((item, index) => items.indexOf(item) !== index);
const proseOf = ({ title: _title, description: _description, ...prose }) => textsOf(kind.schema, prose);

describe.each(SERVICES)('$slug', ({ slug, data }) => {
  test('says enough for a buyer to judge it', () => {
    expect(proseOf(data).flatMap(wordsOf).length).toBeGreaterThanOrEqual(450);
  });

  test('has a description that a search result shows whole', () => {
    expect(data.description.length).toBeLessThanOrEqual(160);
  });

  test('leads on to other services that exist', () => {
    expect(data.related).not.toHaveLength(0);
    expect(ids.filter((other) => other !== `service.${slug}`)).toEqual(expect.arrayContaining(data.related));
    expect(repeatsIn(data.related.map(String))).toEqual([]);
  });

  test('has phases that run forwards', () => {
    expect(data.method.phases.filter(({ from, to }) => to < from)).toEqual([]);
  });
});

test('no two pages share a title or a description', () => {
  expect(repeatsIn(SERVICES.flatMap(({ data }) => [data.title, data.description]))).toEqual([]);
});

test('no two pages share a paragraph, or even a sentence of one', () => {
  const sentences = SERVICES.flatMap(({ data }) =>
    proseOf({ ...data, standards: data.standards.map(({ text }) => ({ text })) }),
  )
    .flatMap((text) => text.split(/(?<=[.?]) /))
    .filter((sentence) => wordsOf(sentence).length > 5);
  expect(repeatsIn(sentences)).toEqual([]);
});

test("the hub's starting points lead to services that exist", () => {
  const named = JSON.stringify(hub.documents).match(/service\.[\w-]+(?=")/g) ?? [];
  expect(named).not.toHaveLength(0);
  expect(ids).toEqual(expect.arrayContaining(named));
});
