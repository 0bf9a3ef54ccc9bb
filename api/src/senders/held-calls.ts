import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { containing } from '../platform/db/like';
import type { Db } from '../platform/db/schema';
import { publish } from '../platform/outbox/events';
import type { Job } from '../platform/jobs/job';
import { storable } from '../leads/intake/read-enquiry';
import type { Erased, PersonalData } from '../leads/personal-data';
import { digestOf, Unreadable } from './sender';
import type { SentLead } from './sent-lead';
import type { SourceRow } from './tables';

export function whyUnreadable(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  const path = error instanceof z.ZodError && error.issues[0]?.path.join('.');
  return `It is not laid out as this sender's calls are${path ? `: see ${path}` : ''}.`;
}

/** The owner hears of each trouble of a source when it begins, and not of each call. Call it before noting the problem. */
export async function announceFailure(transaction: Db, sourceId: number, problem: string): Promise<void> {
  const known = await transaction
    .selectFrom('heldCalls')
    .select('id')
    .where('sourceId', '=', sourceId)
    // Ids and times in it differ from call to call.
    .where(sql`translate(problem, '0123456789', '')`, '=', problem.replace(/\d/g, ''))
    .limit(1)
    .executeTakeFirst();
  if (!known) await publish(transaction, 'source-failing', [{ sourceId }]);
}

export async function keepUnreadable(
  transaction: Db,
  source: SourceRow,
  sent: string,
  problem: string,
  lead?: SentLead,
): Promise<void> {
  const keepable = (text: string): string => storable(text.replaceAll(source.secret, '(the secret)'));
  const body = keepable(sent);
  const json =
    lead &&
    JSON.stringify(lead, (_key, value: unknown) => (typeof value === 'string' ? keepable(value) : value));
  await announceFailure(transaction, source.id, problem);
  await transaction
    .insertInto('heldCalls')
    .values({ sourceId: source.id, state: 'unreadable', body, digest: digestOf(body), problem, lead: json })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Those that hold one of a person's emails, or one of their phones however it is spaced. */
async function eraseHeldCalls(transaction: Db, { contacts }: Erased): Promise<void> {
  const emails = contacts
    .filter((one) => one.includes('@'))
    .flatMap((email) => [email, encodeURIComponent(email)]);
  const phones = contacts.filter((one) => !one.includes('@')).map((phone) => phone.slice(-10));
  await transaction
    .deleteFrom('heldCalls')
    .where('state', '=', 'unreadable')
    .where(sql<SqlBool>`(
      body ilike any(${emails.map(containing)}::text[])
      or regexp_replace(body, '%20|[ +().-]', '', 'g') like any(${phones.map(containing)}::text[])
    )`)
    .execute();
}

export const senderData: PersonalData = { tables: ['heldCalls'], erase: eraseHeldCalls };

/** Meta itself keeps a lead for 90 days, so one that is waiting is tried for as long. */
export const forgetHeldCalls: Job = {
  name: 'forget-held-calls',
  title: 'Removing lead sources’ old calls',
  dailyAt: 3,
  run: ({ db }) =>
    db
      .deleteFrom('heldCalls')
      .where(
        'createdAt',
        '<',
        sql<Date>`now() - case state when 'waiting' then interval '90 days' else interval '30 days' end`,
      )
      .execute(),
};
