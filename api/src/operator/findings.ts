// What `parkota doctor` prints and the admin's Server page shows. An owner may have to pass a line on, so each says
// what is at stake, and names the setting that mends it.
import { randomUUID } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import type { Finding } from '@parkota/api-contract';
import { asError } from '@parkota/api-contract/rules/errors';
import type { ApiConfig } from '../platform/config';
import type { Storage } from '../platform/storage/storage';

export type Verdict = [level: Finding['level'], text: string];

export const findingOf = (topic: string, [level, text]: Verdict): Finding => ({ topic, level, text });

export function judgeAddress({ siteUrl }: ApiConfig): Verdict {
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(siteUrl).hostname)) {
    return [
      'serious',
      `Shared links and search engines are given ${siteUrl}, which only the server can open. Set SITE_URL.`,
    ];
  }
  if (siteUrl.startsWith('https:')) return ['fine', `SITE_URL is ${siteUrl}.`];
  return [
    'serious',
    'Passwords and enquiries travel unencrypted. Put a TLS proxy in front, and begin SITE_URL with https://.',
  ];
}

/** `untrusted` names a proxy that a request was seen to come through. */
export function judgeProxy({ siteUrl, trustProxy }: ApiConfig, untrusted?: string): Verdict {
  const harm = 'so all visitors count as one toward the limits, and one of them can shut out the rest';
  if (untrusted)
    return [
      'serious',
      `Requests come through a proxy that is not trusted, ${harm}. Add ${untrusted} to TRUST_PROXY.`,
    ];
  if (trustProxy.some((range) => range.endsWith('/0'))) {
    return [
      'serious',
      'TRUST_PROXY trusts everyone, so a visitor can pose as any address. Name only the proxy.',
    ];
  }
  if (trustProxy.length > 0) return ['fine', `TRUST_PROXY names ${trustProxy.join(', ')}.`];
  if (!siteUrl.startsWith('https:')) return ['fine', 'None is in use.'];
  return [
    'serious',
    `HTTPS comes from a proxy, but none is trusted, ${harm}. Set TRUST_PROXY to its address.`,
  ];
}

export async function tryWriting(storage: Storage): Promise<void> {
  const key = `probe-${randomUUID()}`;
  await storage.put(key, Readable.from([Buffer.from(key)]));
  try {
    const content = await storage.get(key);
    if (!content || (await textOf(content)) !== key)
      throw new Error('A file that was written did not come back.');
  } finally {
    await storage.remove(key);
  }
}

/** `knownKey` is of a file that the database names. */
export async function judgeStore(storage: Storage, knownKey: string | undefined): Promise<Verdict> {
  try {
    await tryWriting(storage);
    const known = knownKey && (await storage.get(knownKey));
    if (known === undefined && knownKey) {
      return [
        'serious',
        `It lacks the site's files, such as ${knownKey}. Check the S3 settings and PARKOTA_DATA.`,
      ];
    }
    if (known) known.destroy();
    return ['fine', 'A file can be written, read and removed.'];
  } catch (error) {
    return ['serious', `Pictures and files cannot be stored or shown. ${asError(error).message}`];
  }
}

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

export function judgeDisk(free: number): Verdict {
  const left = `${(free / 1e9).toFixed(1)} GB are free`;
  if (free < 0.5e9) return ['serious', `Only ${left}. On a full disk no upload or enquiry can be stored.`];
  return free < 2e9
    ? ['warning', `Only ${left}. A backup or an import needs room while it runs.`]
    : ['fine', `${left}.`];
}
