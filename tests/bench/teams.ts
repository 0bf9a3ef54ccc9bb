// An outside team's first hour, with only an installed Parkota.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installParkota, packParkota, succeed } from '../support/installed';
import { freePort, run, startSite, temporaryFolder } from '../support/site';
import { round, spread } from './figures';
import { launchBrowser } from './slow-phone';

const EDITS = 11;

async function secondsOf(work: () => Promise<unknown>) {
  const startedAt = performance.now();
  await work();
  return round((performance.now() - startedAt) / 1000);
}

/** From the save until an open browser, which nobody reloads, shows the new heading. */
async function timeEdits(section: string) {
  const PORT = String(await freePort());
  const dev = run(join(section, 'node_modules/.bin/parkota'), ['dev', '.'], { cwd: section, env: { PORT } });
  const browser = await launchBrowser();
  try {
    await dev.printed('is running at');
    const page = await browser.newPage();
    await page.goto(`http://localhost:${PORT}/careers`);
    const file = join(section, 'src/home-page.tsx');
    const source = await readFile(file, 'utf8');
    const times = [];
    for (let edit = 0; edit < EDITS; edit++) {
      // Nobody saves again before looking.
      await page.waitForTimeout(1500);
      const savedAt = performance.now();
      await writeFile(file, source.replace("'Careers'", `'Edit ${edit}'`));
      await page.waitForFunction(
        (words) => document.querySelector('h1')?.textContent === words,
        `Edit ${edit}`,
      );
      times.push(performance.now() - savedAt);
    }
    return spread(times);
  } finally {
    await browser.close();
    dev.child.kill('SIGINT');
    await dev.exited;
  }
}

export async function benchTeams() {
  const [project, desk] = [await temporaryFolder(), await temporaryFolder()];
  const parkota = await installParkota(project, await packParkota(project));
  const site = await startSite();
  try {
    const { token } = await site.api('/api/deploy-tokens', { section: 'careers', isTrusted: true });
    const env = { PARKOTA_URL: site.url, PARKOTA_TOKEN: token };
    const section = join(desk, 'mfe-careers');
    const steps = {
      '`parkota new`, s': await secondsOf(() => succeed(parkota, ['new', 'careers'], desk, env)),
      '`npm install`, s': await secondsOf(() =>
        succeed('npm', ['install', '--no-audit', '--no-fund'], section),
      ),
      '`npm run deploy`, with its browser, s': await secondsOf(() =>
        succeed('npm', ['run', 'deploy'], section, env),
      ),
    };
    if (!(await fetch(`${site.url}/careers`)).ok) throw new Error('The page is not live.');
    const figures = {
      ...steps,
      'From nothing to a live page, s': round(Object.values(steps).reduce((sum, seconds) => sum + seconds)),
      'From a save until the browser shows it, ms': await timeEdits(section),
    };
    return {
      'A team alone': Object.fromEntries(
        Object.entries(figures).map(([name, figure]) => [name, { Parkota: figure }]),
      ),
    };
  } finally {
    await site.close();
    for (const folder of [project, desk]) await rm(folder, { recursive: true });
  }
}
