import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './shell/tooling/src/checks/find-browser';
import { BROWSERS } from './tests/browsers/drivers';
import { CADDIES } from './tests/support/caddy';
import { findProgram } from './tests/support/programs';

const hasServers = findProgram('initdb') && findProgram('weed');
if (!process.env.TEST_WORKER_INDEX) {
  if (!hasServers)
    console.error('Left out tests/replicas: it needs Postgres (initdb) and SeaweedFS (weed) on PATH.');
  if (!findProgram('pdftotext')) console.error('Left out reading the syllabi: it needs pdftotext on PATH.');
  for (const { name, needs } of BROWSERS.filter(({ program }) => !program)) {
    console.error(`Left out the journey in ${name}: it needs ${needs} on PATH.`);
  }
  for (const { name } of CADDIES.filter(({ program }) => !program)) {
    console.error(`Left out the Caddyfile in ${name}: .ci/run installs it.`);
  }
}

export default defineConfig({
  // Installing takes minutes, so .ci/run asks for it by itself.
  testIgnore: [
    ...(hasServers ? [] : ['replicas/**']),
    ...(process.env.TEST_INSTALL ? [] : ['install/**']),
    ...(process.env.TEST_WITHOUT?.split(' ') ?? []).map((folder) => join(folder, '**')),
  ],
  testMatch: ['tests/**/*.spec.ts', 'mfe-*/journeys/**/*.spec.ts'],
  globalSetup: './tests/support/run-folder.js',
  // One more than two cores, since a journey often waits for a poll or a timeout.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: findBrowser(), args: ['--disable-quic'] },
  },
});
