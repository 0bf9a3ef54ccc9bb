import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from '../build/build';
import { isKitReferenceCurrent } from '../kit-reference';
import { ROOT, sectionFolders } from '../workspace';
import { BROWSER_FLOOR, checkBrowserFloor } from './browser-floor';
import { findBrowser } from './find-browser';
import { runChecks } from './run-checks';
import { runTool } from './run-tool';

interface Count {
  passed: number;
  failed: number;
}

/** A runner that crashed has failed, whatever its report says or if it wrote none. */
function countOf(hasSucceeded: boolean, report: string, read: (text: string) => Count): Count {
  const { passed, failed } = existsSync(report)
    ? read(readFileSync(report, 'utf8'))
    : { passed: 0, failed: 1 };
  return { passed, failed: Math.max(failed, hasSucceeded ? 0 : 1) };
}

function runJest(report: string): Count {
  const args = ['run', '--silent', 'jest', '--', '--json', `--outputFile=${report}`];
  return countOf(runTool('npm', args), report, (text) => {
    const result: { numPassedTests: number; numFailedTests: number } = JSON.parse(text);
    return { passed: result.numPassedTests, failed: result.numFailedTests };
  });
}

function runPlaywright(report: string): Count {
  if (!findBrowser() && !process.env.CHROMIUM_PATH) runTool('playwright', ['install', 'chromium']);
  if (!findBrowser()) {
    console.error(
      'No browser was found. Install Chromium so that it is on PATH, or set CHROMIUM_PATH to one.',
    );
    return { passed: 0, failed: 1 };
  }
  const hasSucceeded = runTool('playwright', ['test', '--reporter=list,json'], {
    PLAYWRIGHT_JSON_OUTPUT_FILE: report,
  });
  return countOf(hasSucceeded, report, (text) => {
    const { stats }: { stats: { expected: number; unexpected: number; flaky: number } } = JSON.parse(text);
    return { passed: stats.expected, failed: stats.unexpected + stats.flaky };
  });
}

function checkBuiltScripts(): number {
  console.error(`Checking the built scripts against ${BROWSER_FLOOR}…`);
  const faults = checkBrowserFloor([
    join(ROOT, 'dist/app/web'),
    ...sectionFolders().map((folder) => join(folder, 'dist/web')),
  ]);
  for (const fault of faults) console.error(fault);
  return faults.length;
}

export async function test(): Promise<void> {
  const failedChecks = (await runChecks()).filter(([, hasPassed]) => !hasPassed);
  await build([]);
  const floorFaults = checkBuiltScripts();
  const isOutdated = !isKitReferenceCurrent();
  const reports = mkdtempSync(join(tmpdir(), 'parkota-reports-'));
  const jest = runJest(join(reports, 'jest.json'));
  const playwright = runPlaywright(join(reports, 'playwright.json'));
  rmSync(reports, { recursive: true });

  for (const [name] of failedChecks) console.error(`The ${name} check failed; \`npm run check\` repeats it.`);
  if (isOutdated) console.error('docs/team/kit.md is out of date; `npm run kit-reference` writes it.');
  const failed = failedChecks.length + Number(isOutdated) + floorFaults + jest.failed + playwright.failed;
  console.log(`${jest.passed + playwright.passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
}
