import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

// The headless shell comes first because it opens a page several times faster.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** `CHROMIUM_PATH`, else a browser on PATH, else Playwright's own if it has been downloaded. */
export function findBrowser(): string | undefined {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  const onMac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : [...onPath, onMac, chromium.executablePath()]).find((path) =>
    existsSync(path),
  );
}
