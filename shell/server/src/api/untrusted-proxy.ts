import type { FastifyRequest } from 'fastify';

/** The address of a proxy that passed this request on and was not believed, or else nothing. */
export function untrustedProxyOf({ headers, ips = [], ip }: FastifyRequest): string {
  return headers['x-forwarded-for'] && ips.length < 2 ? ip : '';
}
