import { expect, test } from '@jest/globals';
import { entryAt } from './menu';

test.each([
  ['/admin', '', 'Today'],
  ['/admin/', '?lead=7', 'Today'],
  ['/admin', '?view=today&lead=7', 'Today'],
  ['/admin', '?view=spam', 'Leads'],
  ['/admin', '?q=asha', 'Leads'],
  ['/admin/fees/collections', '', 'Fees'],
  ['/admin/content/batches/new', '?course=oscp', 'Site content'],
  ['/admin/feesible', '', undefined],
])('%s%s belongs to %s', (path, search, label) => {
  expect(entryAt(path, search)?.label).toBe(label);
});
