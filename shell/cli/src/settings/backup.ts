import { resolve } from 'node:path';
import type { ApiConfig } from '@parkota/api';
import { bech32 } from '@scure/base';
import { z } from 'zod';
import { CommandError } from '../command-error';
import type { Environment } from './schema';

const S3_ADDRESS = /^s3:\/\/([a-z0-9][a-z0-9.-]{1,62})(?:\/(.*))?$/;

export const backupPlace = z
  .string()
  .refine(
    (to) => !to.includes('://') || S3_ADDRESS.test(to),
    'must be a folder, or an address such as s3://bucket/folder',
  );

/** With its checksum, which finds a mistyped letter now and not at night. */
const isAgeKey = (key: string): boolean => /^age1\w{58}$/.test(key) && bech32.decodeUnsafe(key) !== undefined;

export const ageRecipients = z
  .string()
  .transform((list) => list.split(',').map((key) => key.trim()))
  .refine(
    (keys) => keys.every(isAgeKey),
    'must be a public key from age-keygen, which begins with age1, or several with commas between them. The secret key stays off the server',
  );

export function backupOf(env: Environment): ApiConfig['backup'] {
  const { BACKUP_TO: to, BACKUP_RECIPIENT: recipients } = env;
  if (!recipients) return undefined;
  if (!to) return { recipients };
  const [, bucket, path = ''] = S3_ADDRESS.exec(to) ?? [];
  if (!bucket) return { to: resolve(to), recipients };
  const {
    S3_ENDPOINT: endpoint,
    S3_REGION: region,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  } = env;
  if (!endpoint || !accessKeyId || !secretAccessKey) {
    throw new CommandError(
      'The setting BACKUP_TO needs S3_ENDPOINT and its keys as well, for an s3:// address.',
    );
  }
  const folder = path
    .split('/')
    .flatMap((part) => (part ? `${part}/` : []))
    .join('');
  return { to, recipients, s3: { endpoint, region, accessKeyId, secretAccessKey, bucket, folder } };
}
