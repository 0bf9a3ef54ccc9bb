// An admission is for whoever may see its lead. An erased person's is for the owner alone.
import { keepLeadsInPlace } from '../leads/intake/take-enquiries';
import { lockLead, readLeadRow } from '../leads/load-leads';
import type { Actor } from '../leads/viewer';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import type { AdmissionRow, PaymentRow } from './tables';

const noSuchAdmission = (id: number): HttpError => new HttpError(404, `There is no admission ${id}.`);

async function findAdmission(db: Db, id: number, actor: Actor): Promise<AdmissionRow> {
  const admission = await db
    .selectFrom('admissions')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => noSuchAdmission(id));
  if (admission.leadId === null && actor !== 'system' && actor.role !== 'owner') throw noSuchAdmission(id);
  return admission;
}

export async function readAdmission(db: Db, id: number, actor: Actor): Promise<AdmissionRow> {
  const admission = await findAdmission(db, id, actor);
  if (admission.leadId !== null) await readLeadRow(db, admission.leadId, actor);
  return admission;
}

/** Holds the admission and its lead until the transaction ends, so that two people's entries take turns. */
export async function lockAdmission(transaction: Db, id: number, actor: Actor): Promise<AdmissionRow> {
  await keepLeadsInPlace(transaction);
  const { leadId } = await findAdmission(transaction, id, actor);
  if (leadId !== null) await lockLead(transaction, leadId, actor);
  return transaction
    .selectFrom('admissions')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => noSuchAdmission(id));
}

/** Newest first, with the cancelled ones. Null stands for the people who were erased. */
export function admissionsOf(db: Db, leadId: number | null): Promise<AdmissionRow[]> {
  return db
    .selectFrom('admissions')
    .selectAll()
    .where('leadId', leadId === null ? 'is' : '=', leadId)
    .orderBy('admittedAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

/** The caller checks who may see it, by loading its admission. */
export function readEntry(db: Db, id: number): Promise<PaymentRow> {
  return db
    .selectFrom('payments')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new HttpError(404, `There is no payment ${id}.`));
}
