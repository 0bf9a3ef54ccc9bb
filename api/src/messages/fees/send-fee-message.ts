import type { FeeMessage, FeeMessageRequest } from '@parkota/api-contract';
import type { AdmissionRow } from '../../admissions/tables';
import { readLeadRow } from '../../leads/load-leads';
import type { Actor } from '../../leads/viewer';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { writeToLead } from '../to-leads/write-to-lead';
import { feeWords, type FeeSubject } from './fee-words';

/** For an admission that the caller has locked. A 409 says why they cannot be written to, before anything is stored. */
export async function sendFeeMessage(
  transaction: Db,
  context: Context,
  admission: AdmissionRow,
  { channel, ...about }: FeeMessageRequest & FeeSubject,
  actor: Actor,
): Promise<FeeMessage> {
  const { id: admissionId, leadId } = admission;
  if (leadId === null) throw new HttpError(409, 'This person has been erased.');
  const lead = await readLeadRow(transaction, leadId, actor);
  const words = await feeWords({ config: context.config, db: transaction }, admission, lead, about);

  const { receipt, due, stage } = about;
  const paymentId = receipt?.paymentId;
  const attach = paymentId ? { kind: 'receipt' as const, paymentId } : undefined;
  const { messageIds, ...sent } = await writeToLead(
    transaction,
    context,
    lead,
    { ...words, channel, kind: due ? 'fee-reminder' : 'fees', attach },
    actor,
  );
  const facts = { admissionId, paymentId, dueOn: due?.dueOn, amount: due?.amount, stage };
  await transaction
    .insertInto('feeMessages')
    .values(messageIds.map((messageId) => ({ ...facts, messageId })))
    .execute();
  return sent;
}
