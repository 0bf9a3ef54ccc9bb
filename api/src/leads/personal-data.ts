import type { PersonExport } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import type { Db, Tables } from '../platform/db/schema';
import type { Storage } from '../platform/storage/storage';
import type { EnquiryRow } from './tables';

/** Whoever is being erased. */
export interface Erased {
  /** Their lead, and any that was marked as spam. Those that are merged into these go with them. */
  leadIds: number[];
  enquiries: EnquiryRow[];
  /** Every phone and email that they have had. */
  contacts: string[];
}

/** What a room holds of a person. `privacy/rooms.ts` lists them all. */
export interface PersonalData {
  /** Its tables that name a lead or an enquiry. A foreign key deletes those rows, unless `erase` says otherwise. */
  tables: (keyof Tables)[];
  /** What the lead's page does not show already. */
  export?(db: Db, leadId: number, storage: Storage): Promise<Partial<PersonExport>>;
  /** Runs while the leads and enquiries are still there. */
  erase?(transaction: Db, erased: Erased): Promise<unknown>;
}

export const advertisingData: PersonalData = {
  tables: ['adBrowsers', 'toldStages'],
  async export(db, id) {
    const own = db.selectFrom('enquiries').select('id').where('leadId', '=', id);
    const browsers = await db
      .selectFrom('adBrowsers')
      .select('userAgent')
      .where('enquiryId', 'in', own)
      .execute();
    const told = await db
      .selectFrom('toldStages')
      .select('stage')
      .where('enquiryId', 'in', own)
      .orderBy('toldAt')
      .execute();
    return {
      advertising: {
        browsers: browsers.map(({ userAgent }) => userAgent),
        stagesToldToMeta: told.map(({ stage }) => stage),
      },
    };
  },
};

export const leadData: PersonalData = {
  tables: ['leads', 'enquiries', 'leadHistory', 'leadChanges'],
  export: (db, id) =>
    db.selectFrom('leads').select('removedContacts').where('id', '=', id).executeTakeFirstOrThrow(),
  async erase(transaction, { leadIds, enquiries }) {
    const ids = enquiries.map(({ id }) => id);
    await transaction
      .deleteFrom('outbox')
      .where(sql<SqlBool>`data ->> 'enquiryId' = any(${ids}::text[])`)
      .execute();
    await transaction
      .deleteFrom('leads')
      .where(sql<SqlBool>`id = any(${leadIds}::int[])`)
      .execute();
    await transaction
      .deleteFrom('enquiries')
      .where(sql<SqlBool>`id = any(${ids}::uuid[])`)
      .execute();
  },
};
