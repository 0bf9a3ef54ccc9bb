import { createHash } from 'node:crypto';
import { enquiryInput } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { EnquiryRow, LeadRow } from '../tables';
import type { NewEnquiry } from './read-enquiry';
import { sourceOf } from './source-names';
import { inSqlNames } from './sql-names';

/** An enquiry on its way in, by any channel. One from the past brings its `createdAt`. */
export interface Arrival {
  enquiry: NewEnquiry & Pick<EnquiryRow, 'channel'>;
  /** An earlier enquiry, also of the same call, whose lead this one joins whatever its phone. */
  joins?: string;
  /** It joins no lead with a higher id; so with 0, it begins its own. */
  amongLeadsUpTo?: number;
  /** What the lead is given, if this enquiry begins one. A name stands for all three details. */
  begins?: Partial<LeadRow>;
  /** Whether a closed lead opens again. Unless given, it does for an enquiry that was sent after it was closed. */
  reopens?: boolean;
  /** Whether `enquiry-received` is published. Unless given, it is for every channel but the import. */
  isNews?: boolean;
}

export interface Taken {
  /** Of a repeat, these are the first one's. */
  id: string;
  /** Spam has none. */
  leadId: number | null;
  /** Nothing is stored of one that is `opted-out`: its person had said no, and was erased. */
  outcome: 'began' | 'joined' | 'reopened' | 'spam' | 'repeat' | 'opted-out';
}

const NAMED_OR_NOT_TYPED =
  /^(form|name|email|phone|message|topic|interests|offers|page|landingPage|referrer|utm_.*|noticeVersion|key)$/;

/** Any field that the form's schema gains counts as one of the others, which it was before it had a column. */
const ADDED_FIELDS = new Set(
  Object.keys(enquiryInput.shape).filter((field) => !NAMED_OR_NOT_TYPED.test(field)),
);

/** Spam is part of it, so that a visitor whose autofill sprang the trap is not spam when they send again. */
export function fingerprintOf(enquiry: NewEnquiry): string {
  const { form, name, email, phone, message, topic, interests, offers, extra, spamReason } = enquiry;
  const added = Object.entries(enquiry).filter(([field, value]) => value && ADDED_FIELDS.has(field));
  const others = [...Object.entries(extra), ...added].toSorted(([a], [b]) => (a < b ? -1 : 1));
  return createHash('sha256')
    .update(JSON.stringify([form, name, email, phone, message, topic, interests, offers, others, spamReason]))
    .digest('base64url');
}

function toRow(enquiry: NewEnquiry): object {
  const own = [enquiry.phone, enquiry.email?.toLowerCase()];
  const others = new Set(enquiry.otherContacts?.map((contact) => contact.toLowerCase()));
  return inSqlNames({
    ...enquiry,
    otherContacts: [...others].filter((contact) => !own.includes(contact)),
    source: sourceOf({ ...enquiry, utm: { source: enquiry.source ?? enquiry.utm.source } }),
    fingerprint: enquiry.fingerprint ?? fingerprintOf(enquiry),
  });
}

/**
 * The one way in. Stores the enquiries in their order and finds or begins the lead of each, in one statement, by the
 * rules in `rules-sql.ts`. Other enquiries wait while it takes several, so give it a few hundred at most.
 */
export function takeEnquiries(db: Db, arrivals: Arrival[]): Promise<Taken[]> {
  const rows = arrivals.map(({ enquiry, begins, isNews = enquiry.channel !== 'import', ...placing }) =>
    inSqlNames({ ...placing, isNews, enquiry: toRow(enquiry), begins: begins && inSqlNames(begins) }),
  );
  return db
    .selectFrom(sql<Taken>`take_enquiries(${JSON.stringify(rows)}::text::json)`.as('taken'))
    .selectAll()
    .execute();
}

export async function takeEnquiry(db: Db, arrival: Arrival): Promise<Taken> {
  const [taken] = await takeEnquiries(db, [arrival]);
  if (!taken) throw new Error('The intake did not answer for an enquiry.');
  return taken;
}

/** For each enquiry, the stored one that it repeats and the lead that it would have, as things stand. Stores nothing. */
export async function findLeads(
  db: Db,
  enquiries: Arrival['enquiry'][],
): Promise<{ repeats: string | null; leadId: number | null }[]> {
  const { rows } = await sql<{ repeats: string | null; leadId: number | null }>`
    select earlier_id as repeats, case when earlier_id is null then find_lead(sent, null) else its_lead end as lead_id
    from json_array_elements(${JSON.stringify(enquiries.map(toRow))}::text::json) with ordinality given (enquiry, place),
      json_populate_record(null::enquiries, enquiry) sent, find_repeat(sent)
    order by place
  `.execute(db);
  return rows;
}

/** Those of these phones and emails whose person had said no, and was erased. */
export async function findOptedOut(db: Db, contacts: string[]): Promise<Set<string>> {
  const { rows } = await sql<{ contact: string }>`
    select contact from unnest(${contacts}::text[]) contact
    where exists (select from erased_opt_outs where digest = opt_out_digest(contact))
  `.execute(db);
  return new Set(rows.map(({ contact }) => contact));
}

/** Call it first in a transaction that moves enquiries between leads, or changes what a lead is found by. */
export async function pauseIntake(transaction: Db): Promise<void> {
  await sql`select pause_intake()`.execute(transaction);
}
