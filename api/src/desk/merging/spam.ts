// Spam is a mark. A lead that has it keeps its row, its enquiries and its history, and is in no list but Spam.
import { studentsAmong } from '../../admissions/read-admissions';
import { recordHistory } from '../../leads/history';
import { takeEnquiry } from '../../leads/intake/take-enquiries';
import { lockEnquiry, lockFoundLeads } from '../../leads/load-leads';
import type { EnquiryRow } from '../../leads/tables';
import type { Viewer } from '../../leads/viewer';
import { recordAudit } from '../../platform/audit/audit';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { changingPlaces, yieldTakenPlaces } from '../demos/places';
import { bookChosenClass } from '../demos/take-booking';

/** Few enough that a visitor's enquiry, which waits for a step, is not held up. */
const STEP = 200;

async function setMark(transaction: Db, ids: number[], spamReason: string | null): Promise<void> {
  await transaction
    .updateTable('leads')
    .set({ isSpam: spamReason !== null })
    .where('id', 'in', ids)
    .execute();
  await transaction.updateTable('enquiries').set({ spamReason }).where('leadId', 'in', ids).execute();
}

async function markStep(transaction: Db, asked: number[], viewer: Viewer): Promise<number> {
  const leads = await lockFoundLeads(transaction, asked, viewer);
  const students = await studentsAmong(transaction, asked);
  const ids = leads.map(({ id }) => id).filter((id) => !students.has(id));
  if (ids.length > 0) await setMark(transaction, ids, `Marked as spam by ${viewer.username}`);
  return ids.length;
}

/** Answers with how many leads were marked. Someone who is admitted, or has ever paid, is no robot, and stays. */
export async function markAsSpam(context: Context, ids: number[], viewer: Viewer): Promise<number> {
  const { db } = context;
  let marked = 0;
  for (let from = 0; from < ids.length; from += STEP) {
    const step = ids.slice(from, from + STEP);
    marked += await db
      .transaction()
      .execute((transaction) =>
        changingPlaces(transaction, context, () => markStep(transaction, step, viewer)),
      );
  }
  if (marked > 0) await recordAudit(db, viewer, 'marked-spam', marked === 1 ? '1 lead' : `${marked} leads`);
  return marked;
}

/** One that never had a lead goes through the intake as if it had just come, so it reopens a lead that was closed meanwhile. */
async function takeIn(transaction: Db, context: Context, enquiry: EnquiryRow): Promise<number> {
  await transaction.deleteFrom('enquiries').where('id', '=', enquiry.id).execute();
  const { leadId } = await takeEnquiry(transaction, {
    enquiry: { ...enquiry, spamReason: null },
    reopens: true,
    isNews: true,
  });
  if (leadId === null) throw new HttpError(409, 'This person asked not to be contacted, and was erased.');
  await bookChosenClass(transaction, context, enquiry, leadId);
  return leadId;
}

/** Takes an enquiry out of Spam, with the lead that it had, and answers with its lead's id. Doing it twice does no harm. */
export async function restoreEnquiry(
  transaction: Db,
  context: Context,
  id: string,
  viewer: Viewer,
): Promise<number> {
  const enquiry = await lockEnquiry(transaction, id, viewer);
  const leadId = enquiry.leadId ?? (await takeIn(transaction, context, enquiry));
  if (enquiry.spamReason === null) return leadId;
  if (enquiry.leadId) await setMark(transaction, [leadId], null);
  await yieldTakenPlaces(transaction, leadId);
  await recordHistory(transaction, viewer, [{ leadId, kind: 'restored', enquiryId: id }]);
  return leadId;
}
