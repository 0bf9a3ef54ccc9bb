import type { Account } from '@parkota/api-contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { followMerges } from '../desk/read-lead';
import { readOwnDesk } from './desk-settings';

/** Whoever asks for leads. The guard below marks a counsellor whom the owner keeps to their own. */
export type Viewer = Pick<Account, 'id'> & { isKeptToOwn?: boolean };

const ABOUT_LEADS = /^\/api\/(leads|enquiries|imports|results)\b/;

/** The names under which a request's address, query or body can name leads. */
const leadId = z.coerce.number().int().max(2_147_483_647).optional().catch(undefined);
const mentions = z
  .object({ leadId, otherId: leadId, ids: z.array(z.int()).default([]).catch([]) })
  .catch({ ids: [] });
const ownParams = z.object({ id: z.union([z.int(), z.uuid()]).optional() });

export function mayOpen(viewer: Viewer, lead: { assigneeId: number | null }): boolean {
  return !viewer.isKeptToOwn || lead.assigneeId === viewer.id;
}

function notTheirs(): HttpError {
  return new HttpError(403, 'This lead is not assigned to you. Ask the owner.');
}

async function requireOwn(db: Db, { account, params, query, body }: FastifyRequest): Promise<void> {
  const { id } = ownParams.parse(params);
  const ids = [query, body]
    .map((part) => mentions.parse(part))
    .flatMap((named) => [named.leadId ?? 0, named.otherId ?? 0, ...named.ids]);
  if (typeof id === 'number') ids.push(await followMerges(db, id));
  if (typeof id === 'string') {
    const enquiry = await db.selectFrom('enquiries').select('leadId').where('id', '=', id).executeTakeFirst();
    if (enquiry?.leadId === null) throw notTheirs();
    ids.push(enquiry?.leadId ?? 0);
  }
  const other = await db
    .selectFrom('leads')
    .select('id')
    .where(sql<SqlBool>`id = any(${ids}::int[]) and assignee_id is distinct from ${account.id}`)
    .executeTakeFirst();
  if (other) throw notTheirs();
}

/** Holds staff to what the owner allows, on every route about leads: so a new route cannot forget to. */
export function guardLeads(app: FastifyInstance, db: Db): void {
  app.addHook('preHandler', async (request) => {
    const { url = '', config } = request.routeOptions;
    if (config.access === 'public' || !ABOUT_LEADS.test(url) || request.account.role === 'owner') return;
    const { mayExport, seesAllLeads, seesResults } = await readOwnDesk(db, request.account);
    if (url.startsWith('/api/results')) {
      if (!seesResults) throw new HttpError(403, 'Your account is not allowed to do this.');
      return;
    }
    if (/\/(export|rejected)$/.test(url) && !mayExport)
      throw new HttpError(403, 'Only the owner can export leads.');
    if (seesAllLeads) return;
    if (url.includes('/import'))
      throw new HttpError(403, "Only the owner can import, since a file can change anyone's leads.");
    const viewer: Account & Viewer = { ...request.account, isKeptToOwn: true };
    request.account = viewer;
    await requireOwn(db, request);
  });
}
