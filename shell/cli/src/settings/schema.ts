import { z } from 'zod';
import { ageRecipients, backupPlace } from './backup';
import { mailboxes, smtpUrl } from './mail';

const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be an address that begins with http:// or https://',
});

const origin = webAddress
  .refine((url) => /^https?:\/\/[^/?#@]+\/?$/.test(url), 'must have no path, such as https://example.com')
  .transform((url) => new URL(url).origin);

const proxy = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
]);

const secret = z.string().min(32, 'must have at least 32 characters');

const PORT_RULE = 'must be a whole number from 1 to 65535';

/** Each message completes the sentence "The setting NAME …". docs/operator/settings.md describes them. */
export const environment = z.object({
  PORT: z.coerce.number(PORT_RULE).int(PORT_RULE).min(1, PORT_RULE).max(65_535, PORT_RULE).default(3000),
  HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], 'must be an IP address or a host name')
    .default('127.0.0.1'),
  SITE_URL: origin.optional(),
  ADMIN_URL: origin.optional(),
  PARKOTA_DATA: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must begin with postgres://')
    .optional(),
  API_URL: origin.optional(),
  SHELL_SECRET: secret
    .regex(/^[!-~]+$/, 'must have only ASCII letters, digits and signs, and no space')
    .optional(),

  S3_ENDPOINT: webAddress.transform((url) => url.replace(/\/+$/, '')).optional(),
  S3_BUCKET: z
    .string()
    .regex(/^[a-z0-9][a-z0-9.-]{1,62}$/, "must be a bucket's name")
    .optional(),
  S3_REGION: z.string().optional(),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),

  BACKUP_TO: backupPlace.optional(),
  BACKUP_RECIPIENT: ageRecipients.optional(),

  ADMIN_USERNAME: z
    .string()
    .trim()
    .min(1, 'must not be blank')
    .max(200, 'must have at most 200 characters')
    .default('admin'),
  ADMIN_PASSWORD: z
    .string()
    .min(8, 'must have at least 8 characters')
    .max(1000, 'must have at most 1,000 characters')
    .optional(),
  JWT_SECRET: secret.optional(),
  METRICS_TOKEN: secret.optional(),

  SMTP_URL: smtpUrl.optional(),
  MAIL_FROM: mailboxes(1, 'must be one address, such as Website <site@example.com>').optional(),
  MAIL_TO: mailboxes(50, 'must be up to 50 email addresses, with commas between them').optional(),
  WEBHOOK_URL: webAddress
    .refine((url) => !/^https?:\/\/[^/?#]*@/i.test(url), 'must not hold a username or password')
    .optional(),
  WEBHOOK_SECRET: z.string().optional(),

  EMAILJS_PUBLIC_KEY: z.string().optional(),
  EMAILJS_SERVICE_ID: z.string().optional(),
  EMAILJS_TEMPLATE_ID: z.string().optional(),
  EMAILJS_INTEREST_SERVICE_ID: z.string().optional(),
  EMAILJS_INTEREST_TEMPLATE_ID: z.string().optional(),
  EMAILJS_ORIGIN: origin.default('https://api.emailjs.com'),
  META_GRAPH_ORIGIN: origin.optional(),
  PUSH_ORIGIN: origin.optional(),

  TRUST_PROXY: z
    .string()
    .transform((list) => (list === 'none' ? [] : list.split(',').map((entry) => entry.trim())))
    .refine(
      (entries) => entries.every((entry) => proxy.safeParse(entry).success),
      'must list IP addresses or ranges, such as 127.0.0.1,10.0.0.0/8',
    )
    .default([]),
  RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error').default('info'),
});

export type Environment = z.infer<typeof environment>;

/** Settings that are of no use without others. */
export const NEEDS: Partial<Record<keyof Environment, (keyof Environment)[]>> = {
  SMTP_URL: ['MAIL_TO'],
  WEBHOOK_URL: ['WEBHOOK_SECRET'],
  S3_ENDPOINT: ['S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
  S3_BUCKET: ['S3_ENDPOINT'],
  BACKUP_TO: ['BACKUP_RECIPIENT'],
  EMAILJS_SERVICE_ID: ['EMAILJS_TEMPLATE_ID', 'EMAILJS_PUBLIC_KEY'],
  EMAILJS_TEMPLATE_ID: ['EMAILJS_SERVICE_ID'],
  EMAILJS_INTEREST_SERVICE_ID: ['EMAILJS_INTEREST_TEMPLATE_ID', 'EMAILJS_PUBLIC_KEY'],
  EMAILJS_INTEREST_TEMPLATE_ID: ['EMAILJS_INTEREST_SERVICE_ID'],
};
