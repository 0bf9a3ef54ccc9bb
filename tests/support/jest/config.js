// This checkout's tests: the settings that teams get too, and what makes the API's tests quick.
import { join } from 'node:path';
import shared from '../../../jest.config.js';

export default {
  ...shared,
  rootDir: join(import.meta.dirname, '../../..'),
  testRunner: join(import.meta.dirname, 'runner.cjs'),
  globalSetup: join(import.meta.dirname, '../run-folder.js'),
  globalTeardown: join(import.meta.dirname, 'drop-templates.js'),
  // One more than two cores, since a worker often waits for its database or for a timeout.
  maxWorkers: 3,
  // A worker that has held the API needs more than the usual half second to end. One that leaks is still reported.
  workerGracefulExitTimeout: 10_000,
};
