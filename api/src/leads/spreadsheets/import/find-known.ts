import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { batchesOf } from './batches';

/** What the database already holds of the things that a file mentions. */
export interface Known {
  /** Enquiry ids, and the lead that each is in. */
  enquiries: Map<string, number | null>;
  /** Of those leads, the ones that are not marked do-not-contact. */
  contactable: Set<number>;
  /** Fingerprints, each alone and also with the time of its enquiry. */
  contents: Set<string>;
  phones: Map<string, number>;
  emails: Map<string, number>;
}

export const contentKey = (fingerprint: string, createdAt?: Date): string =>
  `${fingerprint} ${createdAt?.getTime() ?? ''}`;

const distinct = (values: (string | null | undefined)[]): string[] =>
  [...new Set(values)].filter((value) => typeof value === 'string');

async function leadsBy(db: Db, values: string[]): Promise<Map<string, number>> {
  const found = new Map<string, number>();
  for (const batch of batchesOf(values)) {
    const { rows } = await sql<{ value: string; id: number | null }>`
      select value, (select max(id) from unnest(array(select id from leads where contacts && array[value])) id) as id from unnest(${batch}::text[]) as value
    `.execute(db);
    for (const { value, id } of rows) if (id) found.set(value, id);
  }
  return found;
}

interface Mention {
  id?: string;
  phone: string | null;
  email: string | null;
  fingerprint: string;
}

export async function findKnown(db: Db, mentions: Mention[]): Promise<Known> {
  const known: Known = {
    enquiries: new Map(),
    contactable: new Set(),
    contents: new Set(),
    phones: await leadsBy(db, distinct(mentions.map(({ phone }) => phone))),
    emails: await leadsBy(db, distinct(mentions.map(({ email }) => email?.toLowerCase()))),
  };
  for (const batch of batchesOf(mentions)) {
    const ids = distinct(batch.map(({ id }) => id));
    const fingerprints = distinct(batch.map(({ id, fingerprint }) => (id ? undefined : fingerprint)));
    const found = await db
      .selectFrom('enquiries')
      .select(['id', 'leadId', 'fingerprint', 'createdAt'])
      .select(
        sql<boolean | null>`(select do_not_contact from leads where leads.id = lead_id)`.as('doNotContact'),
      )
      .where(sql<boolean>`id = any(${ids}::uuid[]) or fingerprint = any(${fingerprints}::text[])`)
      .execute();
    for (const { id, leadId, fingerprint, createdAt, doNotContact } of found) {
      known.enquiries.set(id, leadId);
      if (leadId && !doNotContact) known.contactable.add(leadId);
      known.contents.add(contentKey(fingerprint)).add(contentKey(fingerprint, createdAt));
    }
  }
  return known;
}
