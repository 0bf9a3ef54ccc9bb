import { randomBytes } from 'node:crypto';
import jwt from '@fastify/jwt';
import type { Account, Role } from '@parkota/api-contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';

/** Who may call a route, besides the owner. A route that says nothing is the owner's alone. */
export type Access = 'public' | Role[];

interface TokenPayload {
  sub: string;
  generation: number;
  /** Only so that the admin can draw its controls. The API goes by the stored account. */
  role: Role;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    /** Lets in a caller that has no account, such as a deploy token. False leaves it to `access`. */
    admits?: (request: FastifyRequest) => Promise<boolean>;
  }
  interface FastifyRequest {
    /** Who is calling. Set on every route that is not public, unless `admits` let the caller in. */
    account: Account;
  }
}

declare module '@fastify/jwt' {
  interface FastifyJWT {
    payload: TokenPayload;
  }
}

async function storedSecret(db: Db): Promise<string> {
  const { value } = await db
    .insertInto('secrets')
    .values({ name: 'jwt', value: randomBytes(48).toString('base64url') })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'jwt' }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}

export const signingSecret = async ({ config, db }: Pick<Context, 'config' | 'db'>): Promise<string> =>
  config.jwtSecret ?? storedSecret(db);

/** The account behind a request's token. Throws a 401 when there is none. */
export async function identify(request: FastifyRequest, db: Db): Promise<Account> {
  if (!request.headers.authorization) throw new HttpError(401, 'Please log in.');
  const payload = await request.jwtVerify<TokenPayload>().catch(() => undefined);
  const account =
    payload &&
    (await db
      .selectFrom('accounts')
      .select(['id', 'username', 'role'])
      .where('id', '=', Number(payload.sub))
      .where('loginGeneration', '=', payload.generation)
      .executeTakeFirst());
  if (!account) throw new HttpError(401, 'Your login has expired. Please log in again.');
  return account;
}

/** Tells callers apart: by their account, else their deploy token, else their address. */
export function callerOf({ account, headers, ip }: FastifyRequest): string {
  return account ? `account ${account.id}` : (headers.authorization ?? ip);
}

/** Makes every route private unless its `config.access` says otherwise. It runs before a body is read. */
export async function guardRoutes(app: FastifyInstance, { config, db }: Context): Promise<void> {
  // A login names the admin's address, so one from a replica or a version that ran without it is refused.
  const aud = config.adminUrl;
  await app.register(jwt, {
    secret: await signingSecret({ config, db }),
    sign: { algorithm: 'HS256', expiresIn: '12h', aud },
    verify: {
      algorithms: ['HS256'],
      allowedAud: aud,
      requiredClaims: ['exp', 'sub', 'generation', ...(aud ? ['aud'] : [])],
    },
  });
  app.decorateRequest('account');

  app.addHook('onRequest', async (request, reply) => {
    const { access = [], admits } = request.routeOptions.config;
    reply.header('cache-control', access === 'public' && request.method === 'GET' ? 'no-cache' : 'no-store');
    if (access === 'public' || request.is404 || (await admits?.(request))) return;
    request.account = await identify(request, db);
    if (request.account.role !== 'owner' && !access.includes(request.account.role)) {
      throw new HttpError(403, 'Your account is not allowed to do this.');
    }
  });
}
