import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartError } from '@parkota/api';
import { Command } from 'commander';
import { PACKAGE_ROOT } from './built-files';
import { CommandError } from './command-error';

/** Only the command that is called is loaded: a rollback must not wait a second for the servers' libraries. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  start: async () => (await import('./commands/start')).startCommand,
  new: async () => (await import('./commands/new')).newCommand,
  tools: async () => (await import('./commands/tools')).toolsCommand,
  dev: async () => (await import('./commands/dev')).devCommand,
  build: async () => (await import('./commands/section-scripts')).buildCommand,
  lint: async () => (await import('./commands/section-scripts')).lintCommand,
  test: async () => (await import('./commands/section-scripts')).testCommand,
  deploy: async () => (await import('./commands/deploy')).deployCommand,
  releases: async () => (await import('./commands/releases')).releasesCommand,
  promote: async () => (await import('./commands/promote')).promoteCommand,
  rollback: async () => (await import('./commands/rollback')).rollbackCommand,
  withdraw: async () => (await import('./commands/withdraw')).withdrawCommand,
  token: async () => (await import('./commands/token')).tokenCommand,
  setup: async () => (await import('./commands/setup')).setupCommand,
  backup: async () => (await import('./commands/backup')).backupCommand,
  restore: async () => (await import('./commands/restore')).restoreCommand,
  doctor: async () => (await import('./commands/doctor')).doctorCommand,
  password: async () => (await import('./commands/password')).passwordCommand,
};

const { version }: { version: string } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));

const program = new Command('parkota')
  .description('Runs the site and looks after it. Settings come from the environment or .env.')
  .version(version, '--version', "print Parkota's version")
  .showHelpAfterError('Add --help to see how it is used.');

try {
  const called = Object.entries(COMMANDS).find(([name]) => name === process.argv[2]);
  for (const [, load] of called ? [called] : Object.entries(COMMANDS)) {
    program.addCommand((await load()).copyInheritedSettings(program));
  }
  await program.parseAsync();
} catch (error) {
  const isExpected = error instanceof CommandError || error instanceof StartError;
  const message = error instanceof Error ? error.message : String(error);
  console.error(isExpected ? message : `Parkota stopped: ${message}`);
  process.exit(1);
}
