import type { FastifyReply } from 'fastify';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { offThread } from '../../platform/off-thread/off-thread';
import { receiptTask } from './pdf/receipt-task';
import type { Receipt } from './tables';
import { titleOf } from './wording';

export interface ReceiptFile {
  filename: string;
  content: Buffer;
}

/** With `admissionId`, another admission's receipt is not found. */
export function readReceipt(
  db: Db,
  paymentId: number,
  admissionId?: number,
): Promise<Receipt & { admissionId: number }> {
  return db
    .selectFrom('receipts')
    .innerJoin('payments', 'payments.id', 'paymentId')
    .selectAll('receipts')
    .select('admissionId')
    .where((eb) => eb.and({ paymentId, ...(admissionId && { admissionId }) }))
    .executeTakeFirstOrThrow(
      () => new HttpError(404, 'There is no such receipt. An opening balance or a transfer has none.'),
    );
}

/** It is drawn from its stored facts each time, so there is no file to lose or to leak. */
export async function drawReceiptFile(db: Db, receipt: Receipt): Promise<ReceiptFile> {
  const logo = await db
    .selectFrom('receiptLogos')
    .select('png')
    .where('key', '=', receipt.logoKey)
    .executeTakeFirst();
  return {
    filename: `${titleOf(receipt)} ${receipt.number}.pdf`.replace(/[ /]/g, '-'),
    content: await offThread(receiptTask, { ...receipt, png: logo?.png ?? null }),
  };
}

export function sendReceiptFile(reply: FastifyReply, { filename, content }: ReceiptFile): FastifyReply {
  return reply
    .type('application/pdf')
    .header('content-disposition', `attachment; filename="${filename}"`)
    .send(content);
}
