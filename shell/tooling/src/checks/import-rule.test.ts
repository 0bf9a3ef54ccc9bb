import { expect, test } from '@jest/globals';
import { importFaults, undeclaredImports } from './import-rule';

const importing = (request) => `import { thing } from '${request}';`;

test.each([
  ['mfe-services/src/section.ts', '../../mfe-training/src/section'],
  ['shell/app/src/app.tsx', '@parkota/mfe-marketing'],
  ['shell/contract/src/page.ts', '@parkota/api-contract'],
  ['shell/server/src/index.ts', '@parkota/api'],
  ['shell/kit/src/index.ts', '../../contract/src/page'],
  ['mfe-content/src/section.ts', '@parkota/api-contract'],
  ['tests/home.spec.ts', '../api/src/app'],
  ['api/src/leads/intake/routes.ts', '../../messages/queue'],
  ['api/src/platform/db/schema.ts', '../../tables'],
  ['api/src/leads/routes.ts', '../testing/desk'],
  ['api/src/migrations/099-cities.ts', '../leads/intake/source-names'],
  ['api/src/migrations/099-cities.ts', 'node:crypto'],
  ['tests/support/site.ts', '../../api/src/testing/test-api'],
  ['shell/server/src/index.ts', '../../../api/src/testing/receivers'],
  ['api/src/stray/routes.ts', '../platform/context'],
])('%s may not import %s', (file, request) => {
  expect(importFaults(file, importing(request))).toEqual([expect.stringContaining(file)]);
});

test.each([
  ['mfe-services/src/section.ts', '@parkota/kit'],
  ['mfe-content/src/section.ts', '@parkota/api-contract/client'],
  ['shell/cli/src/main.ts', '@parkota/shell-server'],
  ['api/src/migrations/routines.ts', '../leads/intake/rules-sql'],
  ['tests/support/inboxes.ts', '../../api/src/testing/receivers'],
  ['api/src/app.ts', './leads/routes'],
  ['api/src/messages/queue.ts', '../leads/history'],
  ['api/src/leads/desk/desk.test.ts', '../../messages/queue'],
  ['api/src/testing/test-api.ts', '../start-api'],
])('%s may import %s', (file, request) => {
  expect(importFaults(file, importing(request))).toEqual([]);
});

test('a lazy import is held to the same rule, and types alone bring no zod', () => {
  expect(
    importFaults('shell/app/src/a.ts', ['await import', "('@parkota/mfe-content')"].join('')),
  ).toHaveLength(1);
  expect(importFaults('shell/kit/src/a.ts', "import type { Post } from '@parkota/api-contract';")).toEqual(
    [],
  );
});

test('a section imports only the packages that it declares', () => {
  const source =
    "import a from 'feed';\nimport b from '@scope/name/deep';\nimport c from 'node:fs';\nimport d from './near';";
  expect(undeclaredImports('mfe-a/src/a.ts', source, ['feed'])).toEqual([
    'mfe-a/src/a.ts imports @scope/name, which its package.json does not declare.',
  ]);
});

test('a group of the admin imports only what is shared', () => {
  const faultsOf = (request) =>
    importFaults('mfe-content/src/admin/site/pages/page.tsx', `import { a } from '${request}';`);
  expect([faultsOf('../../shared/ui/parts'), faultsOf('../lists/catalogue')]).toEqual([[], []]);
  expect(faultsOf('../../desk/leads/parts')).toEqual([expect.stringContaining('site may not import desk')]);
});
