// People keep one list for years, add a column to it, and import it again. Its rows have no ids, and often no dates.
import { TEXT_FIELDS } from '@parkota/api-contract/rules/enquiry-fields';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { contactsOf } from '../../leads/contacts';
import type { EnquiryRow, LeadRow } from '../../leads/tables';
import { SET_ASIDE } from '../reading/row-reader';
import type { StepRow } from '../steps';

type Sent = StepRow['enquiry'];
/** A row that differs in one of these is another enquiry. */
const MUST_AGREE = [...TEXT_FIELDS, 'outsideId'] as const;
const PLAIN_FIELDS = ['phone', 'email', ...MUST_AGREE] as const;

/** The fields that a later copy of its row can give an enquiry. */
export const FILLABLE = [
  ...PLAIN_FIELDS,
  'name',
  'createdAt',
  'source',
  'interests',
  'otherContacts',
  'utm',
  'offers',
  'extra',
] as const;
export type Filling = Partial<Pick<EnquiryRow, (typeof FILLABLE)[number]>>;

type Imported = EnquiryRow & { wasUndated: boolean };

export interface Listing {
  /** The enquiry that an earlier import made of this same row, and what the row now says besides. */
  same?: { enquiry: EnquiryRow; filling: Filling };
  /** An earlier import had this person asking about this, whatever else has changed in the row. */
  isKnown: boolean;
}

const agree = (a: string | null | undefined, b: string | null | undefined): boolean =>
  !a || !b || a.toLowerCase() === b.toLowerCase();

/** The new column may be the surname. */
const beginsWith = (name: string, start: string): boolean =>
  `${name} `.toLowerCase().startsWith(`${start} `.toLowerCase());

function isSameTime({ createdAt }: Sent, earlier: Imported): boolean {
  if (!createdAt) return true;
  const later = createdAt.getTime() - earlier.createdAt.getTime();
  return Math.abs(later) < 1000 || (earlier.wasUndated && later < 0);
}

function contradicts(sent: Sent, earlier: Imported): boolean {
  return (
    !isSameTime(sent, earlier) ||
    !(beginsWith(sent.name, earlier.name) || beginsWith(earlier.name, sent.name)) ||
    !MUST_AGREE.every((field) => agree(sent[field], earlier[field])) ||
    Object.entries(sent.extra).some(
      ([name, text]) =>
        !name.endsWith(SET_ASIDE) && Object.hasOwn(earlier.extra, name) && !agree(text, earlier.extra[name]),
    )
  );
}

function fillingOf(sent: Sent, earlier: Imported): Filling {
  const filling: Filling = {};
  for (const field of PLAIN_FIELDS) if (sent[field] && !earlier[field]) filling[field] = sent[field];
  const known = contactsOf(earlier, filling);
  const further = contactsOf(sent).filter((contact) => !known.includes(contact));
  if (further.length > 0) filling.otherContacts = [...earlier.otherContacts, ...further];
  if (sent.name.length > earlier.name.length) filling.name = sent.name;
  if (earlier.wasUndated && sent.createdAt) filling.createdAt = sent.createdAt;
  if (earlier.source === 'import' && sent.source !== 'import') filling.source = sent.source;
  if (earlier.interests.length === 0 && sent.interests.length > 0) filling.interests = sent.interests;
  if (sent.offers && !earlier.offers) filling.offers = true;
  if (Object.keys(sent.utm).some((name) => !(name in earlier.utm)))
    filling.utm = { ...sent.utm, ...earlier.utm };
  if (Object.entries(sent.extra).some(([name, text]) => earlier.extra[name] !== text))
    filling.extra = { ...earlier.extra, ...sent.extra };
  return filling;
}

const sizeOf = (filling: Filling): number => Object.keys(filling).length;

/** For each row, what other imports have made of it in `leads`. An export's rows have ids, which settle it. */
export async function findListed(
  db: Db,
  rows: StepRow[],
  leads: LeadRow[],
  importId: string,
): Promise<Map<StepRow, Listing>> {
  const listings = new Map<StepRow, Listing>();
  if (leads.length === 0) return listings;
  const imported = await db
    .selectFrom('enquiries')
    .selectAll()
    .select(
      sql<boolean>`exists (select from imports where id = import_id and created_at <= enquiries.created_at)`.as(
        'wasUndated',
      ),
    )
    .where(sql<boolean>`lead_id = any(${leads.map(({ id }) => id)}::int[]) and channel = 'import'`)
    .where(sql<boolean>`(import_id = ${importId}::uuid) is not true`)
    .orderBy('serial')
    .execute();
  const byContact = new Map<string, Imported[]>();
  for (const earlier of imported) {
    for (const contact of contactsOf(earlier)) {
      if (!byContact.get(contact)?.push(earlier)) byContact.set(contact, [earlier]);
    }
  }

  for (const row of rows.filter(({ enquiry }) => !enquiry.id && !enquiry.spamReason)) {
    const { enquiry: sent } = row;
    const own = [...new Set(contactsOf(sent).flatMap((contact) => byContact.get(contact) ?? []))].filter(
      (earlier) => agree(earlier.topic, sent.topic),
    );
    const [same] = own
      .filter((earlier) => !contradicts(sent, earlier))
      .map((earlier) => ({ enquiry: earlier, filling: fillingOf(sent, earlier) }))
      .toSorted((a, b) => sizeOf(a.filling) - sizeOf(b.filling));
    listings.set(row, { same: same && { ...same, enquiry: { ...same.enquiry } }, isKnown: own.length > 0 });
    // A second row of this person has to agree with what the first has filled in.
    if (same) Object.assign(same.enquiry, same.filling, sent.createdAt && { wasUndated: false });
  }
  return listings;
}
