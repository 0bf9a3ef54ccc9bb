import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import type { ApiConfig } from '@parkota/api';
import type { EmailjsConfig } from '@parkota/api-contract';
import { CommandError } from '../command-error';
import { loginMailbox } from './mail';
import { backupOf } from './backup';
import { environment, NEEDS, type Environment } from './schema';

export interface Settings {
  port: number;
  host: string;
  logLevel: string;
  /** Where a shell that runs apart finds the API. */
  apiUrl?: string;
  api: ApiConfig;
}

type Variables = Record<string, string | undefined>;

/** The environment, over the `.env` file of the current folder. An empty value counts as none. */
export function readVariables(): Variables {
  const fromFile = existsSync('.env') ? parseEnv(readFileSync('.env', 'utf8')) : {};
  return Object.fromEntries(
    [fromFile, process.env].flatMap((source) => Object.entries(source)).filter(([, value]) => value),
  );
}

function check(variables: Variables): Environment {
  const result = environment.safeParse(variables);
  const [issue] = result.error?.issues ?? [];
  // The value is not repeated: it may be a secret.
  if (!result.success) throw new CommandError(`The setting ${String(issue?.path[0])} ${issue?.message}.`);
  // An endpoint alone is of use only to backups.
  if (variables.S3_ENDPOINT && !variables.S3_BUCKET && !variables.BACKUP_TO?.startsWith('s3://')) {
    throw new CommandError('The setting S3_ENDPOINT needs S3_BUCKET as well.');
  }
  for (const [name, needed] of Object.entries(NEEDS)) {
    const missing = variables[name] && needed.find((other) => !variables[other]);
    if (missing) throw new CommandError(`The setting ${name} needs ${missing} as well.`);
  }
  return result.data;
}

function template(serviceId?: string, templateId?: string): EmailjsConfig['enquiry'] {
  return serviceId && templateId ? { serviceId, templateId } : null;
}

function emailjsOf(env: Environment): EmailjsConfig | null {
  if (!env.EMAILJS_PUBLIC_KEY) return null;
  const enquiry = template(env.EMAILJS_SERVICE_ID, env.EMAILJS_TEMPLATE_ID);
  const interest = template(env.EMAILJS_INTEREST_SERVICE_ID, env.EMAILJS_INTEREST_TEMPLATE_ID);
  if (!enquiry && !interest)
    throw new CommandError('The setting EMAILJS_PUBLIC_KEY needs EMAILJS_SERVICE_ID as well.');
  return { publicKey: env.EMAILJS_PUBLIC_KEY, origin: env.EMAILJS_ORIGIN, enquiry, interest };
}

function notificationsOf(env: Environment): Pick<ApiConfig, 'mail' | 'webhook'> {
  const { SMTP_URL: smtpUrl, MAIL_TO: to = [], WEBHOOK_URL: url, WEBHOOK_SECRET: secret } = env;
  const [from] = env.MAIL_FROM ?? [...loginMailbox(smtpUrl), ...to];
  return {
    mail: smtpUrl && from ? { smtpUrl, from, to } : undefined,
    webhook: url && secret ? { url, secret } : undefined,
  };
}

function s3Of(env: Environment): ApiConfig['s3'] {
  const {
    S3_ENDPOINT: endpoint,
    S3_BUCKET: bucket,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  } = env;
  if (!endpoint || !bucket || !accessKeyId || !secretAccessKey) return undefined;
  return { endpoint, bucket, region: env.S3_REGION, accessKeyId, secretAccessKey };
}

export function readSettings(variables = readVariables()): Settings {
  const env = check(variables);
  const siteUrl = env.SITE_URL ?? `http://localhost:${env.PORT}`;
  if (env.ADMIN_URL && new URL(env.ADMIN_URL).host === new URL(siteUrl).host) {
    throw new CommandError(
      'The setting ADMIN_URL must have another host than SITE_URL, such as https://admin.example.com.',
    );
  }
  return {
    port: env.PORT,
    host: env.HOST,
    logLevel: env.LOG_LEVEL,
    apiUrl: env.API_URL,
    api: {
      siteUrl,
      adminUrl: env.ADMIN_URL,
      dataFolder: resolve(env.PARKOTA_DATA),
      databaseUrl: env.DATABASE_URL,
      s3: s3Of(env),
      backup: backupOf(env),
      admin: { username: env.ADMIN_USERNAME, password: env.ADMIN_PASSWORD },
      jwtSecret: env.JWT_SECRET,
      shellSecret: env.SHELL_SECRET,
      metricsToken: env.METRICS_TOKEN,
      ...notificationsOf(env),
      metaGraphOrigin: env.META_GRAPH_ORIGIN,
      pushOrigin: env.PUSH_ORIGIN,
      emailjs: emailjsOf(env),
      trustProxy: env.TRUST_PROXY,
      rateLimits: env.RATE_LIMITS === 'on',
    },
  };
}
