import { z } from 'zod';
import { CommandError } from '../command-error';

/** The bare name, from a name or an address as people type or paste it. */
export function readDomain(typed: string): string {
  const address = typed.includes('://') ? typed.trim() : `https://${typed.trim()}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const domain = url?.hostname.replace(/^www\.|\.$/g, '') ?? '';
  const isName = z.hostname().safeParse(domain).success && /\.[a-z][\w-]+$/.test(domain);
  if (!isName || url?.href !== `${url?.protocol}//${url?.hostname}/`) {
    throw new CommandError(`"${typed}" is not a domain. Give its name alone, such as example.com.`);
  }
  return domain;
}
