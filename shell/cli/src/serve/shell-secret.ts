import { randomBytes } from 'node:crypto';
import { CommandError } from '../command-error';
import type { Settings } from '../settings/settings';

export type ServingSettings = Settings & { api: { shellSecret: string } };

/** A shell and an API in one process need no setting: they share a secret that lasts as long as they do. */
export function withSecretSet(settings: Settings, { isApart }: { isApart: boolean }): ServingSettings {
  if (isApart && !settings.api.shellSecret) {
    throw new CommandError(
      'Shells and APIs that run apart need the setting SHELL_SECRET, the same for all. `openssl rand -hex 32` makes one.',
    );
  }
  const { shellSecret = randomBytes(32).toString('hex') } = settings.api;
  return { ...settings, api: { ...settings.api, shellSecret } };
}
