import type { FastifyRequest } from 'fastify';
import type { ApiConfig } from '../platform/config';
import { isSameSecret } from '../platform/same-secret';

export function isFromShell({ shellSecret }: ApiConfig, { headers }: FastifyRequest): boolean {
  return shellSecret !== undefined && isSameSecret(headers.authorization ?? '', `Bearer ${shellSecret}`);
}
