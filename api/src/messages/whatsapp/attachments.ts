// What the desk can send a lead as a file: their course's syllabus, and their own receipts.
import type { MessageFile, WhatsappAttachment, WhatsappFile } from '@parkota/api-contract';
import { titleOf } from '../../admissions/receipts/wording';
import type { Db } from '../../platform/db/schema';
import type { Facts } from '../to-leads/fill-in';
import type { Attachment } from './tables';

export interface Sendable extends WhatsappFile {
  attachment: Attachment;
  /** As the thread shows it. */
  file: MessageFile;
}

function sendable(attach: WhatsappAttachment, attachment: Attachment, url: string): Sendable {
  const { name } = attachment;
  return { name, attach, attachment, file: { kind: 'document', name, url, problem: null } };
}

/** Where a course has no PDF, `{syllabus}` is its page, which is no file. */
export function syllabusIn({ course, syllabus }: Facts): Sendable[] {
  if (!syllabus || !/\/files\/|\.pdf$/.test(syllabus)) return [];
  const name = `${course?.replace(/[/\\]/g, '-')} syllabus.pdf`;
  return [sendable({ kind: 'syllabus' }, { name, link: syllabus }, syllabus)];
}

/** The newest first. */
export async function receiptsOf(db: Db, leadId: number): Promise<Sendable[]> {
  const receipts = await db
    .selectFrom('receipts')
    .innerJoin('payments', 'payments.id', 'paymentId')
    .innerJoin('admissions', 'admissions.id', 'admissionId')
    .selectAll('receipts')
    .where('admissions.leadId', '=', leadId)
    .orderBy('paymentId', 'desc')
    .execute();
  return receipts.map(({ paymentId, ...receipt }) => {
    const name = `${titleOf(receipt)} ${receipt.number.replaceAll('/', '-')}.pdf`;
    return sendable(
      { kind: 'receipt', paymentId },
      { name, paymentId },
      `/api/payments/${paymentId}/receipt.pdf`,
    );
  });
}
