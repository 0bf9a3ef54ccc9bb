import { sql, type SqlBool } from 'kysely';
import type { PersonalData } from '../../leads/personal-data';

/** Issued receipts outlive their person, because the law has them kept. Their address and claims do not. */
export const receiptData: PersonalData = {
  tables: [],
  async export(db, leadId) {
    const theirs = db.selectFrom('admissions').select('id').where('leadId', '=', leadId);
    const receipts = await db
      .selectFrom('receipts')
      .innerJoin('payments', 'payments.id', 'paymentId')
      .select(['paymentId', 'number', 'issuedOn', 'facts'])
      .where('admissionId', 'in', theirs)
      .orderBy('paymentId')
      .execute();
    const paymentClaims = await db
      .selectFrom('paymentClaims')
      .select(['amount', 'reference', 'paidOn'])
      .where('admissionId', 'in', theirs)
      .orderBy('id')
      .execute();
    return {
      paymentClaims,
      receipts: receipts.map(({ facts, ...receipt }) => ({ ...receipt, buyer: facts.buyer })),
    };
  },
  async erase(transaction, { leadIds }) {
    const theirs = await transaction
      .selectFrom('admissions')
      .select('id')
      .where(sql<SqlBool>`lead_id = any(${leadIds}::int[])`)
      .execute();
    const ids = theirs.map(({ id }) => id);
    if (ids.length === 0) return;
    for (const table of ['buyers', 'paymentClaims'] as const)
      await transaction.deleteFrom(table).where('admissionId', 'in', ids).execute();
  },
};
