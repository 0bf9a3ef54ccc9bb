import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { Command } from 'commander';
import { PACKAGE_ROOT } from '../built-files';
import { CommandError } from '../command-error';
import { readDomain } from '../setup/domain';
import { ask, checkMachine, nodeWarning, siteUser } from '../setup/machine';
import { planFiles, type Place, type Step } from '../setup/plan-files';
import { planStart, planUser } from '../setup/plan-services';

interface Options {
  root?: string;
  yes?: boolean;
  start: boolean;
}

async function answerTo(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  terminal.on('SIGINT', () => process.exit(130));
  return terminal.question(question).finally(() => terminal.close());
}

async function confirm(): Promise<void> {
  if (!process.stdin.isTTY) throw new CommandError('Nothing was changed. To go ahead unasked, add --yes.');
  if (!/^y(es)?$/i.test((await answerTo('Go ahead? [y/N] ')).trim()))
    throw new CommandError('Nothing was changed.');
}

async function showKey(secret: string, mayAsk: boolean): Promise<void> {
  console.log(
    `\nThis key opens your backups, and without it none can be restored. It is shown only this once.\n` +
      `Save its line as parkota-key.txt in two places, and never on this server.\n\n${secret}\n`,
  );
  if (mayAsk) await answerTo('Press Enter once you have saved it. ');
}

async function planServer(place: Place, start: boolean): Promise<Step[]> {
  checkMachine();
  const warning = nodeWarning(ask('node', '--version') ?? '', new Date().toISOString().slice(0, 10));
  if (warning) console.log(`${warning}\n`);
  const files = await planFiles({ ...place, owner: siteUser });
  return [...planUser(), ...files.steps, ...(start ? planStart(files) : [])];
}

async function setUp(typed: string, { root, yes, start }: Options): Promise<void> {
  if (root === '') throw new CommandError('--root needs the name of a folder.');
  const domain = readDomain(typed);
  const mayAsk = !root && !yes;
  const place: Place = {
    domain,
    root: resolve(root ?? '/'),
    shipped: join(PACKAGE_ROOT, 'docs/operator/files'),
    showKey: (secret) => showKey(secret, mayAsk),
  };
  const steps = root ? (await planFiles(place)).steps : await planServer(place, start);

  console.log(`The site will be at https://www.${domain}, and its admin at https://admin.${domain}.`);
  console.log(`Those two names and ${domain} must point to this server. The plan:\n`);
  console.log(`${steps.map(({ says }) => `  ${says}`).join('\n')}\n`);
  if (mayAsk) await confirm();
  for (const { says, run } of steps) {
    if (run) console.error(`→ ${says}`);
    await run?.();
  }
  if (root) console.log(`The files are in ${place.root}. Nothing was started.`);
  else if (!start) console.log(`Nothing was started. When you are ready, run: parkota setup ${domain}`);
}

export const setupCommand = new Command('setup')
  .description(
    'set this server up for a domain: the user, the settings, the backup key, the service and Caddy',
  )
  .argument('<domain>', 'such as example.com')
  .option('--root <dir>', 'only write the files, under this folder')
  .option('--no-start', 'start nothing, so that you can restore a backup or change the settings first')
  .option('--yes', 'do not ask')
  .action(setUp);
