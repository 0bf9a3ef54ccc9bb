import { sql } from 'kysely';
import { endOfDay } from '../content/site/site-days';
import type { Db } from '../platform/db/schema';
import { checkDay } from './guards';
import { readToday } from './instalments';
import type { AdmissionRow } from './tables';

/** The moment by which an admission is matched with the change of status that went with it. */
export const enteredAtOf = ({ enteredAt, admittedAt }: AdmissionRow): Date => enteredAt ?? admittedAt;

/** The day on which an admission is to count, if that is before today. */
export async function earlierDay(
  db: Db,
  admittedOn?: string,
  isConfirmed?: boolean,
): Promise<string | undefined> {
  if (!admittedOn) return undefined;
  const today = await readToday(db);
  checkDay('admittedOn', admittedOn, today, isConfirmed);
  return admittedOn < today ? admittedOn : undefined;
}

/** Moves an admission and its fee to the end of that day, so that it follows an enquiry of the same day. */
export async function backdate(transaction: Db, id: number, day: string): Promise<void> {
  const moment = sql<Date>`${endOfDay(day)} - interval '1 second'`;
  await sql`
    update fee_changes set happened_at = ${moment} from admissions
    where admissions.id = ${id} and admission_id = ${id} and happened_at = admitted_at
  `.execute(transaction);
  await transaction
    .updateTable('admissions')
    .set({ admittedAt: moment, enteredAt: sql`coalesce(entered_at, admitted_at)`, isUndated: false })
    .where('id', '=', id)
    .execute();
}
