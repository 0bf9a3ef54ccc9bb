import { expect, test } from '@jest/globals';
import { askForm } from './ask-form';

const namesFor = (topics: string[]) => askForm(topics).fields.map(({ name }) => name);

test('asks for a topic only when there is a choice', () => {
  expect(namesFor(['One'])).toEqual(['name', 'phone', 'email']);
  expect(namesFor(['One', 'Two'])).toContain('topic');
});
