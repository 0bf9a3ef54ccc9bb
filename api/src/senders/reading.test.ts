import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { itemsNamedIn } from './items-named';
import { readJson } from './sender';

test.each([
  ['PCI DSS audits', ['pci']],
  ['Cloud security assessment, Jaipur', ['cloud-security']],
  ['pci', ['pci']],
  ['Linux classes', ['linux']],
  ['Cloud kitchens', []],
])('the topic "%s" is about %j', (topic, slugs) => {
  const names = {
    pci: 'PCI DSS Assessment',
    'cloud-security': 'Cloud Security Assessment',
    course: 'Cloud Security',
    linux: 'Linux',
  };
  const catalogue = Object.entries(names).map(([slug, name]) => ({ slug, name }));
  expect(itemsNamedIn(topic, catalogue).map(({ slug }) => slug)).toEqual(slugs);
});

test('reading JSON changes nothing but its numbers, which become their text', () => {
  const numbersAsText = (_key, value) => (typeof value === 'number' ? JSON.stringify(value) : value);
  const isFaithful = (json) => expect(readJson(Buffer.from(json))).toEqual(JSON.parse(json, numbersAsText));
  fc.assert(fc.property(fc.json(), isFaithful), { seed: 3 });
});
