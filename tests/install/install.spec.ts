import { appendFile, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { PAGES } from '../site/routes';
import { newPerson, sendForm } from '../support/forms';
import { installParkota, packParkota, succeed } from '../support/installed';
import { freePort, PASSWORD, ROOT, run, temporaryFolder } from '../support/site';
import { open } from '../support/test';
import { packagesLoadedFrom } from './loaded-packages';

test.describe.configure({ mode: 'parallel', timeout: 600_000 });

const post = (url, body, headers = {}) =>
  fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

/** Installs Parkota, checks its packages and the site that it serves, and goes on with `work` while that runs. */
async function withInstalled(sourceIn, work?) {
  const [project, empty] = [await temporaryFolder(), await temporaryFolder()];
  const parkota = await installParkota(project, await sourceIn(project));
  const installed = join(project, 'node_modules/parkota');
  expect(packagesLoadedFrom(installed)).toEqual(packagesLoadedFrom(ROOT));
  expect(await readFile(join(installed, 'npm-shrinkwrap.json'), 'utf8')).not.toContain('://');
  const version = await succeed(parkota, ['--version'], empty);
  expect(await readFile(join(installed, 'CHANGELOG.md'), 'utf8')).toContain(`\n## ${version}\n`);

  const PORT = String(await freePort());
  const url = `http://localhost:${PORT}`;
  const site = run(parkota, ['start'], { cwd: empty, env: { PORT, ADMIN_PASSWORD: PASSWORD } });
  try {
    await site.printed('is running at');
    for (const path of [...Object.keys(PAGES), '/admin', '/sitemap.xml', '/_parkota/social/card.jpg']) {
      expect((await fetch(url + path)).status, path).toBe(200);
    }
    expect((await post(`${url}/api/enquiries`, { name: 'Asha', phone: '98765 43210' })).status).toBe(201);
    await work?.(parkota, url);
  } finally {
    site.child.kill();
    await site.exited;
    for (const folder of [project, empty]) await rm(folder, { recursive: true });
  }
}

async function editUnderDev(page, repository: string) {
  const PORT = String(await freePort());
  const dev = run(join(repository, 'node_modules/.bin/parkota'), ['dev', '.'], {
    cwd: repository,
    env: { PORT },
  });
  try {
    await dev.printed('is running at');
    await open(page, `http://localhost:${PORT}/careers`);
    const file = join(repository, 'src/home-page.tsx');
    await writeFile(file, (await readFile(file, 'utf8')).replace("'Careers'", "'Work with us'"));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Work with us');
    await page.goto('about:blank');
  } finally {
    dev.child.kill('SIGINT');
    await dev.exited;
  }
}

async function workAsAgency(page, parkota: string, url: string, desk: string) {
  await succeed(parkota, ['new', 'careers'], desk, { PARKOTA_URL: url });
  // As a clone may be named.
  const repository = join(desk, 'our-repository');
  await rename(join(desk, 'mfe-careers'), repository);
  const npm = (...args) => succeed('npm', args, repository);
  await npm('install', '--no-audit', '--no-fund');
  await npm('run', 'lint');
  await npm('test');
  await editUnderDev(page, repository);

  const login = await (await post(`${url}/api/login`, { username: 'admin', password: PASSWORD })).json();
  const headers = { authorization: `Bearer ${login.token}` };
  const { token } = await (
    await post(`${url}/api/deploy-tokens`, { section: 'careers', isTrusted: true }, headers)
  ).json();
  await appendFile(join(repository, '.env'), `PARKOTA_TOKEN=${token}\n`);
  expect(await npm('run', 'deploy')).toContain('is live at');

  await open(page, `${url}/careers`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Work with us');
  await page.getByRole('link', { name: 'A first topic' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A first topic');
  await sendForm(page.locator('#ask'), newPerson());
  await expect(page.getByText('Thank you. We will call you back.')).toBeVisible();
  expect((await (await fetch(`${url}/api/enquiries`, { headers })).json()).items[0].form).toBe('careers');

  const build = async () => (await run('npm', ['run', 'build'], { cwd: repository }).exited).output;
  expect(await build()).not.toContain('Building');
  await appendFile(join(repository, 'package-lock.json'), '\n');
  expect(await build()).toContain('Building');

  const manifest = await readFile(join(repository, 'package.json'), 'utf8');
  await succeed(parkota, ['tools'], repository);
  expect(await readFile(join(repository, 'package.json'), 'utf8')).toBe(manifest);
}

test('installed from an npm pack tarball, it runs the tested packages, serves the site, and a team builds and deploys a section with nothing else', async ({
  page,
}) => {
  const desk = await temporaryFolder();
  await withInstalled(packParkota, (parkota, url) => workAsAgency(page, parkota, url, desk)).finally(() =>
    rm(desk, { recursive: true }),
  );
});

// What is committed, as anyone else would get it.
test('installed from a git URL, it runs the tested packages, serves the whole site and takes an enquiry', () =>
  withInstalled(() => `git+file://${ROOT}`));
