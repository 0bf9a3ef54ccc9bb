// Staff do not say which enquiry their work is about. It is known only while that enquiry alone was waiting.
import { enteredAtOf } from '../../admissions/backdate';
import { activeAdmissions } from '../../admissions/read-admissions';
import { readChanges } from '../../leads/state/undo-changes';
import type { EnquiryRow } from '../../leads/tables';
import type { Db } from '../../platform/db/schema';
import { linkedTo, ownEnquiriesOf } from './links';

/** A line of history, a change or an admission. */
interface Deed {
  enquiryId: string | null;
  importId: string | null;
  createdAt: Date;
}

export interface Turn {
  isFirst: boolean;
  /** The lead's next enquiry. */
  next?: EnquiryRow;
  /** The enquiry caused it, or the file that brought the enquiry did, or it was done during the turn. */
  isAbout: (deed: Deed) => boolean;
}

/**
 * An enquiry's turn begins when it begins or reopens the lead. It ends when another comes, when a lead is merged in, or
 * when staff say that the lead is still a student.
 */
export async function turnOf(db: Db, leadId: number, { id, importId }: EnquiryRow): Promise<Turn> {
  const [own, changes] = [await ownEnquiriesOf(db, leadId), await readChanges(db, [leadId])];
  const place = own.findIndex((enquiry) => enquiry.id === id);
  const next = own[place + 1];
  const reopening = changes.find(({ field, enquiryId }) => field === 'reopened_by' && enquiryId === id);
  const from = place === 0 ? 0 : (reopening?.createdAt.getTime() ?? Infinity);

  const admitted = (await activeAdmissions(db, [leadId])).map(enteredAtOf).map(Number);
  const stillAStudent = changes.filter(
    ({ after, createdAt }) => place > 0 && after === 'won' && !admitted.includes(Number(createdAt)),
  );
  const ends = [
    ...stillAStudent.map(({ createdAt }) => createdAt),
    ...(await linkedTo(db, leadId)).map(({ mergedAt }) => mergedAt),
  ];
  const until = Math.min(
    next?.createdAt.getTime() ?? Infinity,
    ...ends.map(Number).filter((time) => time >= from),
  );

  const isSoleRow = importId !== null && own.filter((enquiry) => enquiry.importId === importId).length === 1;
  return {
    isFirst: place === 0,
    next,
    isAbout(deed) {
      if (deed.enquiryId) return deed.enquiryId === id;
      if (isSoleRow && deed.importId === importId) return true;
      return from <= Number(deed.createdAt) && Number(deed.createdAt) <= until;
    },
  };
}
