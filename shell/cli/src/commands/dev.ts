import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LiveReload, startShell } from '@parkota/shell-server';
import { Command } from 'commander';
import { APP_FOLDER, bundledReleases, RENDER_WORKER } from '../built-files';
import { CommandError } from '../command-error';
import { localSite, remoteSite } from '../dev/backing-site';
import { watchBuilds } from '../dev/watch-builds';
import { withLocalBuilds } from '../dev/with-local-builds';
import { createLog } from '../log';
import { originOf } from '../remote/remote';
import { listen } from '../serve/listen';
import { checkPort } from '../serve/port';
import { stopSignal } from '../serve/stop-signal';
import { readSettings, readVariables } from '../settings/settings';
import { buildShell, checkoutSections, IS_CHECKOUT, sectionAt } from '../tooling';

/** Registers what must be undone when the command ends, however it ends. */
type Defer = (undo: () => unknown) => void;

async function serve(paths: string[], against: string | undefined, defer: Defer): Promise<void> {
  const watched =
    paths.length > 0 ? paths.map(sectionAt) : IS_CHECKOUT ? checkoutSections() : [sectionAt('.')];
  const settings = readSettings();
  await checkPort(settings);
  const log = createLog(settings.logLevel);
  const remote = against ? await remoteSite(originOf(against)) : undefined;
  const others = checkoutSections().filter(({ name }) => !watched.some((section) => section.name === name));
  await buildShell(...(remote ? [] : others.map(({ folder }) => folder)));

  const stopped = stopSignal();
  const scratch = await mkdtemp(join(tmpdir(), 'parkota-dev-'));
  defer(() => rm(scratch, { recursive: true, force: true }));
  const liveReload = new LiveReload();
  console.error(`Building ${watched.map(({ name }) => name).join(', ')}…`);
  const watch = watchBuilds(watched, join(scratch, 'builds'), liveReload);
  defer(() => watch.stop());
  const backing = remote ?? (await localSite(settings, log));
  defer(() => backing.close?.());
  if (await Promise.race([stopped.then(() => true), watch.firstRound, watch.ended])) return;

  const shell = await startShell({
    api: withLocalBuilds(backing.link, watch.builds),
    appFolder: APP_FOLDER,
    workerFile: RENDER_WORKER,
    bundledReleases: bundledReleases(),
    cacheFolder: join(scratch, 'cache'),
    log,
    liveReload,
    otherSite: backing.origin,
  });
  defer(() => shell.close());
  const { server } = shell.app;
  await listen(server, settings);
  defer(() => server.close().closeAllConnections());
  console.log(`Parkota is running at http://localhost:${settings.port}, and reloads its pages as you edit.`);
  await Promise.race([stopped, watch.ended]);
}

async function dev(paths: string[], options: { against?: string }): Promise<void> {
  const against = options.against ?? (IS_CHECKOUT ? undefined : readVariables().PARKOTA_URL);
  if (!IS_CHECKOUT && !against) {
    throw new CommandError(
      'Set PARKOTA_URL or --against to the site that has the content and the other sections.',
    );
  }
  const undos: (() => unknown)[] = [];
  try {
    await serve(paths, against, (undo) => void undos.unshift(undo));
  } finally {
    for (const undo of undos) await undo();
  }
}

export const devCommand = new Command('dev')
  .description('serve the site, and show each edit of these sections as it is saved')
  .argument('[folders...]', "sections' folders, such as mfe-services (default: all)")
  .option(
    '--against <url>',
    'take the content and the other sections from that site (outside a checkout, PARKOTA_URL)',
  )
  .action(dev);
