import { statSync } from 'node:fs';
import { checkUp, operateSite } from '@parkota/api';
import type { Finding } from '@parkota/api-contract';
import { UNTRUSTED_PROXY } from '@parkota/api-contract/rules/api-paths';
import { asError } from '@parkota/api-contract/rules/errors';
import { Command } from 'commander';
import { DATABASE_WORKER } from '../built-files';
import { CommandError } from '../command-error';
import { readSettings } from '../settings/settings';

const LABELS = { fine: 'ok', warning: 'WARNING', serious: 'SERIOUS' };

/** Asks as an outside monitor would, and so through the proxy. */
async function visit(siteUrl: string): Promise<{ finding: Finding; isProxyUntrusted?: boolean }> {
  const url = `${siteUrl}/readyz`;
  const found = (level: Finding['level'], text: string): Finding => ({ topic: 'From outside', level, text });
  try {
    const answer = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(8000) });
    const { ok, message = 'Check that the site is running, and that SITE_URL leads to it.' } = Object(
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
    const level = /ECONNREFUSED|CERT|VERIFY|SSL/.test(code) ? 'serious' : 'warning';
    return { finding: found(level, `${url} cannot be reached from this machine (${message || code}).`) };
  }
}

async function examine(): Promise<void> {
  const { api: config, port } = readSettings();
  const owner = statSync(config.dataFolder, { throwIfNoEntry: false })?.uid;
  // Another user would find other permissions, and could leave a folder that the site cannot write.
  if (owner !== undefined && owner !== process.getuid?.()) {
    throw new CommandError(`The data folder ${config.dataFolder} is another user's; run this as that user.`);
  }
  console.error('Checking…');
  const findings: Finding[] = [];
  const records = await operateSite({ config, workerFile: DATABASE_WORKER }, (site) => site.records()).catch(
    (error: unknown) =>
      void findings.push({ topic: 'Database', level: 'serious', text: asError(error).message }),
  );
  if (records) findings.push({ topic: 'Database', level: 'fine', text: 'It answers, and is up to date.' });
  const outside = config.siteUrl === `http://localhost:${port}` ? undefined : await visit(config.siteUrl);
  findings.push(...(await checkUp(config, records, outside?.isProxyUntrusted ? 'its address' : undefined)));
  if (outside) findings.push(outside.finding);
  if (!config.rateLimits) {
    findings.push({
      topic: 'Limits',
      level: 'warning',
      text: 'RATE_LIMITS is off, so passwords can be guessed without end.',
    });
  }

  for (const { level, topic, text } of findings) console.log(`${LABELS[level].padEnd(8)} ${topic}: ${text}`);
  if (findings.some(({ level }) => level === 'serious')) process.exitCode = 1;
}

export const doctorCommand = new Command('doctor')
  .description('check a production set-up; exits with 1 if anything is serious')
  .action(examine);
