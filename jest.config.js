import { join } from 'node:path';

const standIn = (name) => join(import.meta.dirname, 'shell/tooling/src/jest', name);

// A team's own repository is tested with these settings too.
export default {
  roots: ['<rootDir>'],
  testMatch: ['**/*.test.ts', '**/*.test.tsx'],
  modulePathIgnorePatterns: ['/dist/', '<rootDir>/data/'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: {
    '\\.tsx?$': ['@swc/jest', { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } }],
  },
  // There the kit and the contracts are packages, in TypeScript.
  transformIgnorePatterns: ['/node_modules/(?!@parkota/)'],
  moduleNameMapper: {
    '^styled-components$': standIn('styled-components.js'),
    '\\.css$|^\\..*\\.(avif|gif|ico|jpe?g|png|svg|webp|woff2?|ttf|otf|mp3|mp4|webm|pdf)(\\?inline)?$':
      standIn('file.js'),
  },
  testTimeout: 60_000,
  maxWorkers: 2,
  // Each test file loads a database of its own, and Node does not let go of the modules of a finished one.
  workerIdleMemoryLimit: '1500MB',
};
