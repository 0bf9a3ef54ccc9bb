import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { conform } from './conform';
import { group, list, text } from './fields';
import { renamesOf, withRenames } from './renames';

test('whichever release saved last, every release reads that value under its own names', () => {
  const name = (prefix) => fc.constantFrom('a', 'b', 'c').map((letter) => prefix + letter);
  const releases = fc.array(fc.tuple(name('list'), name('field')), { minLength: 2, maxLength: 6 });
  const saves = fc.array(fc.tuple(fc.nat(), fc.constantFrom('', 'Usual', 'One', 'Two')), { minLength: 1 });
  fc.assert(
    fc.property(releases, saves, (names, steps) => {
      const declared = names.map((own, at) => {
        const [rows, field] = own.map((one, level) => ({
          was: names[at - 1]?.[level] === one ? undefined : names[at - 1]?.[level],
        }));
        const row = group('Row', { [own[1]]: text('Field', { ...field, optional: true, default: 'Usual' }) });
        return {
          name: 'job',
          schema: group('Job', { [own[0]]: list('Rows', row, { ...rows, default: [{}] }) }),
        };
      });
      const kinds = withRenames(declared, renamesOf(declared));
      let stored = {};
      for (const [choice, value] of steps) {
        const at = choice % names.length;
        stored = conform(kinds[at].schema, stored).data;
        stored[names[at][0]][0][names[at][1]] = value;
        expect(kinds.map(({ schema }) => conform(schema, stored).data)).toEqual(
          names.map(([rows, field]) => ({ [rows]: [{ [field]: value }] })),
        );
      }
    }),
    { seed: 29 },
  );
});
