import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { itemsNamedIn } from '../leads/items-named';
import { readJson } from './sender';

test.each([
  ['PCI DSS audits', ['pci']],
  ['Cloud security assessment, Jaipur', ['cloud-security']],
  ['pci', ['pci']],
  ['Linux classes', ['linux']],
  ['Cloud kitchens', []],
  ['Security Training', ['security']],
  ['Corporate Security Training Institutes in Jaipur', ['security']],
  ['Weekends, security training for staff', ['security']],
  ['CCTV Security Training', []],
  ['Security training for guards', []],
  ['Personality Development Training', []],
  ['Web Application Development', []],
  ['Web application', ['web']],
  ['AWS Cloud Security', ['cloud-security', 'course']],
])('the topic "%s" is about %j', (topic, slugs) => {
  const names = {
    pci: 'PCI DSS Assessment',
    'cloud-security': 'Cloud Security Assessment',
    course: 'Cloud Security',
    linux: 'Linux',
    security: 'Security Training',
    development: 'Development Training',
    web: 'Web Application Security',
  };
  const catalogue = Object.entries(names).map(([slug, name]) => ({ slug, name }));
  expect(itemsNamedIn(topic, catalogue).map(({ slug }) => slug)).toEqual(slugs);
});

test('reading JSON changes nothing but its numbers, which become their text', () => {
  const numbersAsText = (_key, value) => (typeof value === 'number' ? JSON.stringify(value) : value);
  const isFaithful = (json) => expect(readJson(Buffer.from(json))).toEqual(JSON.parse(json, numbersAsText));
  fc.assert(fc.property(fc.json(), isFaithful), { seed: 3 });
});
