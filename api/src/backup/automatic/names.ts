import { randomBytes } from 'node:crypto';
import type { ApiConfig } from '../../platform/config';

type Naming = Pick<ApiConfig, 'siteUrl' | 'backup'>;

export function prefixOf({ siteUrl }: Naming): string {
  return `parkota-${new URL(siteUrl).hostname.replace(/[^\w.-]/g, '_')}-`;
}

function nameOf(config: Naming, middle: string): string {
  return `${prefixOf(config)}${middle}.tar.gz${config.backup ? '.age' : ''}`;
}

/** Two sites with one address back up in the same second of a night, so the time alone would overwrite a file. */
export function nightlyName(config: Naming, at: Date): string {
  return nameOf(config, `${at.toISOString().replace(/:|\.\d+/g, '')}-${randomBytes(4).toString('hex')}`);
}

export function upgradeName(config: Naming, databaseMark: string): string {
  return nameOf(config, `before-upgrade-${databaseMark}`);
}

/** When a nightly backup of this address was made, by its name. */
export function nightOfName(config: Naming, name: string): Date | undefined {
  const time = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z(-\w+)?\.tar\.gz(\.age)?$/.exec(
    name.slice(prefixOf(config).length),
  );
  return time ? new Date(`${time[1]}:${time[2]}:${time[3]}Z`) : undefined;
}

/** A crash leaves a draft beside the file that was being written. */
export function isDraftOf(name: string, file: string): boolean {
  return file.startsWith(`${name}.`) && file.endsWith('.part');
}
