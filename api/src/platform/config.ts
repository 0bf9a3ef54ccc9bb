import type { EmailjsConfig } from '@parkota/api-contract';

interface Mailbox {
  name: string;
  address: string;
}

export interface MailConfig {
  smtpUrl: string;
  from: Mailbox;
  to: Mailbox[];
}

export interface WebhookConfig {
  url: string;
  secret: string;
}

export interface S3Config {
  endpoint: string;
  bucket: string;
  /** Read from the endpoint's name unless given. */
  region?: string;
  accessKeyId: string;
  secretAccessKey: string;
  /** Stands before every key, and ends with a slash. */
  folder?: string;
}

export interface BackupConfig {
  /** A folder's whole path, or the `s3://` address that `s3` spells out. Without it, backups go to the data folder. */
  to?: string;
  s3?: S3Config;
  /** Public keys of age. */
  recipients: string[];
}

/** What the operator sets. The CLI reads and checks these; docs/operator/settings.md describes them. */
export interface ApiConfig {
  siteUrl: string;
  /** A second origin, the only one that serves the admin. */
  adminUrl?: string;
  dataFolder: string;
  databaseUrl?: string;
  s3?: S3Config;
  /** Without it, backups are not encrypted. */
  backup?: BackupConfig;
  /** Read when the first account is made. */
  admin: { username: string; password?: string };
  jwtSecret?: string;
  /** What a shell proves itself with. */
  shellSecret?: string;
  metricsToken?: string;
  /** The owner can set mail up too, so ask `readMail` whether it is on. */
  mail?: MailConfig;
  webhook?: WebhookConfig;
  /** Meta's own unless given. */
  metaGraphOrigin?: string;
  /** A push service that is allowed besides the browsers' own. */
  pushOrigin?: string;
  emailjs: EmailjsConfig | null;
  /** The addresses or ranges of the proxies that may state a visitor's address. */
  trustProxy: string[];
  rateLimits: boolean;
  /** The shell's own script, compressed. It is part of every page's weight. */
  shellScriptBytes?: number;
}
