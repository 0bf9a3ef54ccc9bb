import { setFlagsFromString } from 'node:v8';
import { Command, Option } from 'commander';
import { createLog } from '../log';
import { inProcessLink } from '../serve/in-process-link';
import { listen } from '../serve/listen';
import { openShell, reachApi } from '../serve/open-shell';
import { checkPort } from '../serve/port';
import { withSecretSet } from '../serve/shell-secret';
import { drain, stopSignal } from '../serve/stop-signal';
import { readSettings, type Settings } from '../settings/settings';

type Part = 'shell' | 'api';

function greeting({ host, port, api: { siteUrl, adminUrl = siteUrl } }: Settings, only?: Part): string {
  if (only) return `Parkota's ${only === 'api' ? 'API' : 'shell'} is running at http://${host}:${port}`;
  return `Parkota is running at ${siteUrl} (admin: ${adminUrl}/admin)`;
}

async function start({ only }: { only?: Part }): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is alive, so a long export would fill it with garbage.
  setFlagsFromString('--heap-growing-percent=20');
  const settings = withSecretSet(readSettings(), { isApart: only !== undefined });
  await checkPort(settings);
  const log = createLog(settings.logLevel);
  const stopped = stopSignal();

  // A shell that runs apart loads none of the API's libraries.
  const api = only === 'shell' ? undefined : await (await import('../serve/open-api')).openApi(settings, log);
  try {
    const front =
      api && only === 'api'
        ? api
        : await openShell(
            api ? inProcessLink(api, settings.api.shellSecret) : await reachApi(settings, stopped),
            settings,
            log,
          );
    try {
      await listen(front.app.server, settings);
      console.log(greeting(settings, only));
      await stopped;
      console.error('Stopping…');
      await drain(front.app.server);
    } finally {
      if (front !== api) await front.close();
    }
  } finally {
    await api?.close();
  }
}

export const startCommand = new Command('start')
  .description('serve the site')
  .addOption(new Option('--only <part>', 'run one part, as a replica').choices(['shell', 'api']))
  .action(start);
