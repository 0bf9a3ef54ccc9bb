import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { CommandError } from '../command-error';
import { environment } from '../settings/schema';
import { ask, BACKUPS, HOME } from './machine';
import { compareFile, writeSigned, type Owner } from './signed-file';

/** A line of the plan. One without `run` only tells what stays as it is. */
export interface Step {
  says: string;
  run?: () => Promise<void> | void;
}

export interface Place {
  domain: string;
  /** What stands for `/`. */
  root: string;
  /** The folder of the unit, the Caddyfile and the command, as they are shipped. */
  shipped: string;
  /** Of the settings. It is asked for only once the user has been made. */
  owner?: () => Owner | undefined;
  /** Hands over the secret half of a new key, which is then forgotten. */
  showKey: (secret: string) => Promise<void>;
}

export interface FilePlan {
  steps: Step[];
  /** The site's settings once the steps have run. */
  settings: Record<string, string | undefined>;
  /** The running site would not know of a change. */
  needsRestart: boolean;
  hasOwnCaddyfile: boolean;
}

const CADDYFILE = '/etc/caddy/Caddyfile';

function fileStep(path: string, text: string, mode: number, owner?: Place['owner']): Step {
  const state = compareFile(path, text);
  if (state === 'same') return { says: `Keep ${path}, which is as it should be.` };
  if (state === 'foreign') return { says: `Keep ${path}, which someone else wrote or edited.` };
  return {
    says: `${state === 'absent' ? 'Write' : 'Update'} ${path}.`,
    run: () => writeSigned(path, text, mode, owner?.()),
  };
}

async function planSettings({
  domain,
  root,
  owner,
  showKey,
}: Place): Promise<Pick<FilePlan, 'steps' | 'settings'>> {
  const path = join(root, HOME, '.env');
  const found = existsSync(path) ? parseEnv(readFileSync(path, 'utf8')) : {};
  const secret = await generateX25519Identity();
  const wanted = {
    SITE_URL: `https://www.${domain}`,
    ADMIN_URL: `https://admin.${domain}`,
    TRUST_PROXY: '127.0.0.1',
    BACKUP_TO: BACKUPS,
    BACKUP_RECIPIENT: found.BACKUP_RECIPIENT ?? (await identityToRecipient(secret)),
  };
  const lines = Object.entries(wanted).map(([name, value]) => `${name}=${value}\n`);
  const step = fileStep(path, lines.join(''), 0o600, owner);
  if (step.run) {
    const key = { says: 'Make the key that opens backups, and show it once.', run: () => showKey(secret) };
    return { steps: found.BACKUP_RECIPIENT ? [step] : [key, step], settings: wanted };
  }

  for (const name of ['SITE_URL', 'ADMIN_URL'] as const) {
    if (!found[name] || found[name].replace(/\/$/, '') === wanted[name]) continue;
    throw new CommandError(
      `Nothing was changed: ${path} has ${name}=${found[name]}, and Caddy would serve ${wanted[name]}. Change that line, or name the other domain.`,
    );
  }
  const [badPort] = environment.shape.PORT.safeParse(found.PORT || undefined).error?.issues ?? [];
  if (badPort) throw new CommandError(`Nothing was changed: PORT in ${path} ${badPort.message}.`);
  const missing = Object.entries(wanted)
    .filter(([name]) => !found[name])
    .map(
      ([name, value]) => `${name}=${name === 'BACKUP_RECIPIENT' ? '(a public key from age-keygen)' : value}`,
    );
  const advice = missing.length > 0 ? ` Add to it: ${missing.join(', ')}.` : '';
  return { steps: [{ says: step.says + advice }], settings: found };
}

/** Debian's package comes with a Caddyfile for its welcome page, and dpkg remembers its digest. */
function isUntouchedSample(root: string): boolean {
  const listed = ask('dpkg-query', `--admindir=${join(root, 'var/lib/dpkg')}`, '-Wf${Conffiles}', 'caddy');
  const digest = createHash('md5')
    .update(readFileSync(join(root, CADDYFILE)))
    .digest('hex');
  return listed?.includes(`${CADDYFILE} ${digest}`) ?? false;
}

function planCaddyfile(root: string, text: string): Pick<FilePlan, 'steps' | 'hasOwnCaddyfile'> {
  const path = join(root, CADDYFILE);
  const step = fileStep(path, text, 0o644);
  if (compareFile(path, text) !== 'foreign') return { steps: [step], hasOwnCaddyfile: true };
  const [aside, beside] = [`${path}.debian`, `${path}.parkota`];
  if (isUntouchedSample(root) && !existsSync(aside)) {
    const steps = [
      { says: `Move Debian's sample Caddyfile to ${aside}.`, run: () => rename(path, aside) },
      { says: `Write ${path}.`, run: () => writeSigned(path, text, 0o644) },
    ];
    return { steps, hasOwnCaddyfile: true };
  }
  const advice = { says: `${step.says} Copy into it what it lacks of ${beside}, and restart Caddy.` };
  return { steps: [advice, fileStep(beside, text, 0o644)], hasOwnCaddyfile: false };
}

/** Looks at the files, and changes none. */
export async function planFiles(place: Place): Promise<FilePlan> {
  const { domain, root } = place;
  const shipped = (name: string): string => readFileSync(join(place.shipped, name), 'utf8');
  const { steps: settingSteps, settings } = await planSettings(place);
  const unit = fileStep(join(root, '/etc/systemd/system/parkota.service'), shipped('parkota.service'), 0o644);
  const command = fileStep(join(root, '/usr/local/bin/parkota'), shipped('parkota'), 0o755);
  const caddy = planCaddyfile(
    root,
    shipped('Caddyfile')
      .replaceAll(':3000', `:${Number(settings.PORT || 3000)}`)
      .replaceAll('example.com', domain),
  );
  return {
    steps: [...settingSteps, unit, command, ...caddy.steps],
    settings,
    needsRestart: [...settingSteps, unit].some(({ run }) => run),
    hasOwnCaddyfile: caddy.hasOwnCaddyfile,
  };
}
