import { sql, type SqlBool } from 'kysely';
import { readBilling } from '../../admissions/receipts/billing';
import { drawReceiptFile, readReceipt } from '../../admissions/receipts/receipt-file';
import { STUDENT_PATH } from '../../admissions/student/student-link';
import type { Db } from '../../platform/db/schema';
import type { Mail } from '../mail/send-mail';

const LINK = new RegExp(`(?<=${STUDENT_PATH}/)[\\da-f]{32}`);

/** Of the row of `admissions` in hand. */
export const SAYS_PAID = sql<SqlBool>`exists (
  select from payment_claims where admission_id = admissions.id and status = 'waiting'
)`;

interface Fee {
  paymentId: number | null;
  stage: string | null;
  studentToken: string;
  saysPaid: SqlBool;
  /** The admission is still this lead's, and a reminder's amount is still what is unpaid. */
  isTrue: boolean;
}

async function readFee(db: Db, messageId: number | null): Promise<Fee | undefined> {
  const fee = await db
    .selectFrom('feeMessages')
    .innerJoin('admissions', 'admissions.id', 'admissionId')
    .innerJoin('messages', 'messages.id', 'messageId')
    .select(['paymentId', 'feeMessages.amount', 'stage', 'studentToken', SAYS_PAID.as('saysPaid')])
    .select([
      sql<SqlBool>`admissions.lead_id = messages.lead_id`.as('isTheirs'),
      sql<number>`(
        select coalesce(sum(unpaid), 0) from instalments where admission_id = admissions.id and due_on <= fee_messages.due_on
      )`.as('unpaid'),
    ])
    .where('messageId', '=', messageId)
    .executeTakeFirst();
  return (
    fee && { ...fee, isTrue: Boolean(fee.isTheirs) && (fee.amount === null || fee.unpaid === fee.amount) }
  );
}

/** Whether a message about fees has been overtaken while it waited: by a payment, a new plan or a new link. */
export async function isOutdatedFeeMessage(db: Db, messageId: number, text: string): Promise<boolean> {
  const fee = await readFee(db, messageId);
  return fee !== undefined && !(fee.isTrue && text.includes(fee.studentToken));
}

/**
 * Brings a mail about fees up to date as it leaves: its receipt is attached, and its link is the current one.
 * Undefined for a reminder that is no longer true. Any other mail is left as it is.
 */
export async function withFees(db: Db, messageId: number | null, mail: Mail): Promise<Mail | undefined> {
  const fee = await readFee(db, messageId);
  if (!fee) return mail;
  if (!fee.isTrue) return undefined;
  if (fee.stage && (fee.saysPaid || !(await readBilling(db)).sendsReminders)) return undefined;
  return {
    ...mail,
    text: mail.text.replace(LINK, fee.studentToken),
    headers: { ...mail.headers, ...(fee.stage && { 'Auto-Submitted': 'auto-generated' }) },
    attachments: fee.paymentId ? [await drawReceiptFile(db, await readReceipt(db, fee.paymentId))] : [],
  };
}
