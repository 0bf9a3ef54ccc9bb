import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { sql, type SqlBool } from 'kysely';
import { mayOpen, type Viewer } from '../leads/viewer';
import type { Db } from '../platform/db/schema';
import { conflict } from './guards';

/** Without what pasting from a bank's message brings along. */
export function tidyReference(typed?: string | null): string | null {
  return (
    typed
      ?.normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .trim() || null
  );
}

/** Refuses a reference that an entry of this kind has already, unless that entry was reversed. */
export async function questionRepeat(
  transaction: Db,
  kind: 'payment' | 'refund',
  reference: string,
  viewer: Viewer,
): Promise<void> {
  const key = sql`upper(regexp_replace(${reference}, '[[:space:][:punct:]]', '', 'g'))`;
  // Two people who enter it at once, for different students, take turns.
  await sql`select pg_advisory_xact_lock(hashtext('payment-reference'), hashtext(${key}))`.execute(
    transaction,
  );
  const earlier = await transaction
    .selectFrom('payments')
    .innerJoin('admissions', 'admissions.id', 'admissionId')
    .leftJoin('leads', 'leads.id', 'admissions.leadId')
    .select(['payments.amount', 'leads.name', 'leads.assigneeId'])
    .select(sql<string>`to_char(paid_on, 'FMDD Mon YYYY')`.as('day'))
    .where('kind', '=', kind)
    .where(sql<SqlBool>`reference_key = ${key}`)
    .where(sql<SqlBool>`not exists (select from payments reversal where reversal.reverses_id = payments.id)`)
    .orderBy('payments.id', 'desc')
    .executeTakeFirst();
  if (!earlier) return;
  const entry =
    earlier.name && mayOpen(viewer, earlier)
      ? `${earlier.name}'s ${kind} of ${formatRupees(earlier.amount)} on ${earlier.day}`
      : `another student's ${kind}`;
  throw conflict(
    'reference',
    `This reference is already on ${entry}. Check that it is not the same money twice.`,
  );
}
