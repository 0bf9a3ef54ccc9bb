import { lockLead } from '../leads/load-leads';
import { summariseSearch } from '../leads/summarise-leads';
import type { Viewer } from '../leads/viewer';
import { recordAudit } from '../platform/audit/audit';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';

/** Its writer may, and the owner. The audit log keeps that it happened, and not the words. */
export async function removeNote(
  transaction: Db,
  leadId: number,
  noteId: number,
  viewer: Viewer,
): Promise<void> {
  await lockLead(transaction, leadId, viewer);
  const note = await transaction
    .deleteFrom('leadHistory')
    .where((eb) => eb.and({ id: noteId, leadId, kind: 'note' }))
    .returning('authorId')
    .executeTakeFirst();
  if (!note) throw new HttpError(404, 'There is no such note. It may have been removed.');
  if (viewer.role !== 'owner' && note.authorId !== viewer.id) {
    throw new HttpError(403, 'Only its writer or the owner can remove a note.');
  }
  await summariseSearch(transaction, [leadId]);
  await recordAudit(transaction, viewer, 'removed-note', `Lead ${leadId}`);
}
