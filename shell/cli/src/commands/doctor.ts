import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { checkUp, checkUpShell, operateSite, type ApiConfig } from '@parkota/api';
import type { Finding } from '@parkota/api-contract';
import { UNTRUSTED_PROXY } from '@parkota/api-contract/rules/api-paths';
import { asError } from '@parkota/api-contract/rules/errors';
import { Command } from 'commander';
import { DATABASE_WORKER } from '../built-files';
import { CommandError } from '../command-error';
import { readSettings } from '../settings/settings';

const LABELS = { fine: 'ok', warning: 'WARNING', serious: 'SERIOUS' };

/** Asks as a monitor would. `setting` is the one that gave this address. */
async function visit(
  topic: string,
  setting: 'SITE_URL' | 'API_URL',
  origin: string,
): Promise<{ finding: Finding; isProxyUntrusted?: boolean }> {
  const url = `${origin}/readyz`;
  const found = (level: Finding['level'], text: string): Finding => ({ topic, level, text });
  try {
    const answer = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(8000) });
    const { ok, message = `Check that the site is running, and that ${setting} leads to it.` } = Object(
      await answer.json().catch(() => undefined),
    );
    return {
      finding: ok
        ? found('fine', `${url} answers.`)
        : found('serious', `${url} answers ${answer.status}. ${message}`),
      isProxyUntrusted: answer.headers.has(UNTRUSTED_PROXY),
    };
  } catch (error) {
    const { code = '', message } = asError(asError(error).cause ?? error);
    // Some servers cannot reach their own public address. A refusal or a bad certificate would meet visitors too.
    const level = setting === 'API_URL' || /ECONNREFUSED|CERT|VERIFY|SSL/.test(code) ? 'serious' : 'warning';
    return { finding: found(level, `${url} cannot be reached from this machine (${message || code}).`) };
  }
}

/** A shell and an API on one machine may share their settings, and then there is a database to look at. */
function hasDatabase({ databaseUrl, dataFolder }: ApiConfig): boolean {
  return Boolean(databaseUrl) || existsSync(join(dataFolder, 'postgres'));
}

async function examineSite(config: ApiConfig, untrustedProxy?: string): Promise<Finding[]> {
  const findings: Finding[] = [];
  const records = await operateSite({ config, workerFile: DATABASE_WORKER }, (site) => site.records()).catch(
    (error: unknown) =>
      void findings.push({ topic: 'Database', level: 'serious', text: asError(error).message }),
  );
  if (records) findings.push({ topic: 'Database', level: 'fine', text: 'It answers, and is up to date.' });
  findings.push(...(await checkUp(config, records, untrustedProxy)));
  if (!config.rateLimits) {
    findings.push({
      topic: 'Limits',
      level: 'warning',
      text: 'RATE_LIMITS is off, so passwords can be guessed without end.',
    });
  }
  return findings;
}

async function examineShell(config: ApiConfig, apiUrl: string, untrustedProxy?: string): Promise<Finding[]> {
  console.error('This is a shell that runs apart. For the database and backups, run this on an API too.');
  const { finding } = await visit('API', 'API_URL', apiUrl);
  return [finding, ...(await checkUpShell(config, untrustedProxy))];
}

async function examine(): Promise<void> {
  const { api: config, port, apiUrl } = readSettings();
  const owner = statSync(config.dataFolder, { throwIfNoEntry: false })?.uid;
  // Another user would find other permissions, and could leave a folder that the site cannot write.
  if (owner !== undefined && owner !== process.getuid?.()) {
    throw new CommandError(`The data folder ${config.dataFolder} is another user's; run this as that user.`);
  }
  console.error('Checking…');
  const { siteUrl } = config;
  const outside =
    siteUrl === `http://localhost:${port}` ? undefined : await visit('From outside', 'SITE_URL', siteUrl);
  const untrustedProxy = outside?.isProxyUntrusted ? 'its address' : undefined;
  const findings = await (apiUrl && !hasDatabase(config)
    ? examineShell(config, apiUrl, untrustedProxy)
    : examineSite(config, untrustedProxy));
  if (outside) findings.push(outside.finding);

  for (const { level, topic, text } of findings) console.log(`${LABELS[level].padEnd(8)} ${topic}: ${text}`);
  if (findings.some(({ level }) => level === 'serious')) process.exitCode = 1;
}

export const doctorCommand = new Command('doctor')
  .description('check a production set-up; exits with 1 if anything is serious')
  .action(examine);
