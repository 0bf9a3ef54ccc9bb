import type { Db } from '../../platform/db/schema';
import { contactsOf } from '../contacts';
import type { EnquiryRow, EventRow, LeadRow } from '../tables';
import { completeHistory } from './pin-history';
import { eventsOf, isClosed, replay, replayAfter } from './replay';

const DETAILS = ['name', 'phone', 'email'] as const;

/** What an enquiry takes along when it leaves its lead. */
export interface Luggage {
  events: EventRow[];
  /** The lead's details that staff corrected for this enquiry's person. */
  corrections: Partial<Pick<LeadRow, (typeof DETAILS)[number]>>;
}

/** Oldest first. */
export function enquiriesOf(transaction: Db, leadId: number): Promise<EnquiryRow[]> {
  return transaction
    .selectFrom('enquiries')
    .selectAll()
    .where('leadId', '=', leadId)
    .orderBy('createdAt')
    .orderBy('serial')
    .execute();
}

/**
 * An enquiry's own events are those that it caused, and what was done while it alone was waiting: from when it began
 * or reopened the lead, until the next one came. Nothing says whom the rest was about, so that stays.
 */
function ownEvents(enquiry: EnquiryRow, enquiries: EnquiryRow[], events: EventRow[]): EventRow[] {
  const place = enquiries.findIndex(({ id }) => id === enquiry.id);
  const reopening = events.findIndex(
    ({ kind, enquiryId }) => kind === 'reopened' && enquiryId === enquiry.id,
  );
  const from = place === 0 ? 0 : reopening;
  const until = enquiries[place + 1]?.createdAt.getTime() ?? Infinity;
  return events.filter(({ enquiryId, createdAt }, index) =>
    enquiryId ? enquiryId === enquiry.id : from >= 0 && index >= from && createdAt.getTime() <= until,
  );
}

/** Drops the reopenings that no longer reopen anything, and hands the leaver's to the enquiry that came next. */
async function mendReopenings(transaction: Db, leadId: number, next: EnquiryRow | undefined): Promise<void> {
  if (next) {
    await transaction
      .insertInto('leadEvents')
      .values({ leadId, kind: 'reopened', enquiryId: next.id, createdAt: next.createdAt })
      .execute();
  }
  const events = await eventsOf(transaction, leadId);
  for (const [index, { id, kind }] of events.entries()) {
    if (kind === 'reopened' && !isClosed(await replay(transaction, events.slice(0, index)))) {
      await transaction.deleteFrom('leadEvents').where('id', '=', id).execute();
    }
  }
}

function detailsLeft(
  lead: LeadRow,
  leaving: EnquiryRow,
  staying: EnquiryRow[],
  { corrections }: Luggage,
): Partial<LeadRow> {
  const gone = contactsOf(leaving, corrections).filter(
    (contact) => !contactsOf(...staying).includes(contact),
  );
  const correctedAway =
    corrections.phone === undefined && corrections.email === undefined ? [] : lead.removedContacts;
  const removedContacts = lead.removedContacts.filter(
    (one) => !gone.includes(one) && !correctedAway.includes(one),
  );

  /** A detail that only the leaving enquiry gave leaves with it. */
  function left(field: (typeof DETAILS)[number]): string | null {
    const given = staying
      .flatMap((other) => other[field] ?? [])
      .filter((one) => !removedContacts.includes(one.toLowerCase()));
    const own = lead[field];
    const leaves = field in corrections || (own === leaving[field] && !(own && given.includes(own)));
    return leaves ? (given[0] ?? null) : own;
  }
  const details = { name: left('name') ?? lead.name, phone: left('phone'), email: left('email') };
  const kept = contactsOf(
    details,
    { otherContacts: lead.contacts.filter((one) => !gone.includes(one)) },
    ...staying,
  );
  return { ...details, removedContacts, contacts: kept.filter((one) => !removedContacts.includes(one)) };
}

/**
 * Leaves a lead as if one of its several enquiries had never come. The caller has paused the intake and locked the
 * lead; it then moves or deletes the enquiry, and summarises the lead. Do-not-contact is never lifted.
 */
export async function takeOut(transaction: Db, lead: LeadRow, enquiry: EnquiryRow): Promise<Luggage> {
  await completeHistory(transaction, [lead.id]);
  const [enquiries, events] = [await enquiriesOf(transaction, lead.id), await eventsOf(transaction, lead.id)];
  const own = ownEvents(enquiry, enquiries, events);
  const corrected = DETAILS.filter((field) => {
    const last = events.findLast(({ kind, value }) => kind === 'corrected' && value?.includes(field));
    return last && own.includes(last);
  });
  const luggage = {
    events: own,
    corrections: Object.fromEntries(corrected.map((field) => [field, lead[field]])),
  };

  if (own.length > 0) {
    const ids = own.map(({ id }) => id);
    await transaction
      .updateTable('leadEvents')
      .set({ leadId: null, enquiryId: enquiry.id })
      .where('id', 'in', ids)
      .execute();
    await transaction
      .deleteFrom('leadEvents')
      .where('id', 'in', ids)
      .where('kind', '=', 'reopened')
      .execute();
    const next = enquiries[enquiries.findIndex(({ id }) => id === enquiry.id) + 1];
    await mendReopenings(
      transaction,
      lead.id,
      own.some(({ kind }) => kind === 'reopened') ? next : undefined,
    );
  }
  const staying = enquiries.filter(({ id }) => id !== enquiry.id);
  await transaction
    .updateTable('leads')
    .set({
      ...detailsLeft(lead, enquiry, staying, luggage),
      ...(await replayAfter(transaction, await eventsOf(transaction, lead.id), own)),
      ...(lead.doNotContact && { followUpAt: null }),
    })
    .where('id', '=', lead.id)
    .execute();
  return luggage;
}

/** Gives a lead the events that have waited with an enquiry, and the state that they make. */
export async function takeIn(transaction: Db, leadId: number, enquiryId: string): Promise<void> {
  const brought = await transaction
    .updateTable('leadEvents')
    .set({ leadId })
    .where('enquiryId', '=', enquiryId)
    .where('leadId', 'is', null)
    .returningAll()
    .execute();
  if (brought.length === 0) return;
  const events = await eventsOf(transaction, leadId);
  const { doNotContact } = await replay(transaction, events);
  await transaction
    .updateTable('leads')
    .set({
      id: leadId,
      ...(await replayAfter(transaction, events, brought)),
      ...(doNotContact && { doNotContact, followUpAt: null }),
    })
    .where('id', '=', leadId)
    .execute();
}
