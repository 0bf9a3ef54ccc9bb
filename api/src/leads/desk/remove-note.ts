import type { Account } from '@parkota/api-contract';
import { recordAudit } from '../../platform/audit/audit';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';

/** Its writer may, and the owner. The audit log keeps that it happened, and not the words. */
export async function removeNote(
  transaction: Db,
  leadId: number,
  noteId: number,
  account: Account,
): Promise<void> {
  const note = await transaction
    .deleteFrom('leadEvents')
    .where((eb) => eb.and({ id: noteId, leadId, kind: 'note' }))
    .returning('authorId')
    .executeTakeFirst();
  if (!note) throw new HttpError(404, 'There is no such note. It may have been removed.');
  if (account.role !== 'owner' && note.authorId !== account.id) {
    throw new HttpError(403, 'Only its writer or the owner can remove a note.');
  }
  await recordAudit(transaction, account, 'removed-note', `Lead ${leadId}`);
}
