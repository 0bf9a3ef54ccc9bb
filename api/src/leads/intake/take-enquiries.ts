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
  /** It joins no lead with a higher id. */
  amongLeadsUpTo?: number;
  /** The caller knows that no lead has any of its phones and emails, which saves looking. */
  isStranger?: boolean;
  /** Staff say that it is someone else, whoever has the phone or email. */
  isNewPerson?: boolean;
  /** Many people share its phone, so a first name is not enough to join one of them. */
  needsWholeName?: boolean;
  /** What the lead is given, if this enquiry begins one. A name stands for all three details. */
  begins?: Partial<LeadRow>;
  /** Whose that lead is, unless `begins` names someone or it shares a phone with someone's lead. */
  assigneeId?: number | null;
  /** Whether a closed lead opens again. Unless given, it does for an enquiry that was sent just now. */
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
  /** It began a lead of its own, although another has one of its phones or emails. */
  sharesContact: boolean;
}

const NAMED_OR_NOT_TYPED =
  /^(form|name|email|phone|message|topic|interests|offers|page|pageLanguage|landingPage|referrer|utm_.*|noticeVersion|key)$/;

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

/** Call it first in a transaction that moves enquiries between leads, or changes what a lead is found by. */
export async function pauseIntake(transaction: Db): Promise<void> {
  await sql`select pause_intake()`.execute(transaction);
}

/** Call it first in any other transaction that locks several leads, or a lead and a batch, or the two could deadlock. */
export async function keepLeadsInPlace(transaction: Db): Promise<void> {
  await sql`select keep_leads_in_place()`.execute(transaction);
}
