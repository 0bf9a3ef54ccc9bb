import type { ImportConflicts, ImportReport } from '@parkota/api-contract';
import type { RowNotes } from '../row-notes';

/** What an import has done so far. */
export type Tally = Pick<ImportReport, 'added' | 'merged' | 'skipped' | 'conflicts'> & { rowNotes: RowNotes };

const MOST_CONFLICTS_SHOWN = 20;

export function noteConflict({ conflicts }: Tally, conflict: ImportConflicts['items'][number]): void {
  if (conflicts.count++ < MOST_CONFLICTS_SHOWN) conflicts.items.push(conflict);
}

export const NOTES = {
  repeated: 'Nothing is new, so no second copy is stored.',
  filledIn: 'The row was imported before. What it now says besides is added, and no second copy is stored.',
  erased: 'This person asked not to be contacted, and was erased. The row is left out.',
  erasedMeanwhile: 'This person was erased while the file was being imported. The row is left out.',
  sharesContact:
    'Someone with another name has this phone, so this is a lead of its own. Each lead points to the other.',
  editedEnquiry:
    "The enquiry is here already, and keeps the details that were sent. Use Edit details to correct its lead's.",
  changed: 'The lead is here already, and takes the status, follow-up or counsellor that the row gives.',
  dealChanged: 'The lead is here already, and takes the company or the expected value that the row gives.',
  tagged: 'The lead is here already, and gets the tags that the row adds.',
  tooManyTags: 'The lead has no room for so many more tags, so they are not taken.',
  optedOut: 'The lead is here already, and is now marked "Do not contact".',
  reopened: 'The lead was closed. This is a new enquiry, so it is New again.',
  older: 'The lead has later news than this row, so the status, follow-up and counsellor are not taken.',
  staffStays: 'The row differs from what is set at the desk, and that stays.',
  staffReplaced: 'The row differs from what is set at the desk, and replaces it.',
  staysWon:
    'The lead was won at the desk, or its win has an amount, and no file takes that back. Change it on the lead.',
  noFollowUp: 'The lead is closed or is not to be contacted, so the follow-up is not taken.',
  feeChanged:
    'The student is here already, and takes the fee, the amount paid or the due date that the row gives.',
  feeAtDesk:
    'The row differs from the fee or the payments that staff have entered, and no file changes those. Change them on the lead.',
  feeNeedsOwner:
    "The student is here already, and only the owner's import changes their fee or what they have paid.",
  feeCancelled: 'The admission was cancelled, so the fee is not taken.',
  feeBelowPaid: 'The fee is less than what is paid already, so it is not taken.',
  feeNotWon: 'The lead is here already and does not become Won, so the fee is not taken.',
  feeContradicted:
    'Rows of this student and course give different amounts, so what is paid is not taken. Give one row with the total.',
  furtherAdmission: 'The student is listed for a further course, and gets a further admission.',
  noSeat: "A win's batch is not on this site, or is full. The win is kept without a batch.",
};
