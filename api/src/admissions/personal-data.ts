import { sql, type SqlBool } from 'kysely';
import { CAMPAIGN, PAGE, SUBJECTS } from '../leads/dimensions';
import type { PersonalData } from '../leads/personal-data';
import type { Db } from '../platform/db/schema';
import { admissionsOf } from './load-admissions';
import { toWin } from './read-admissions';
import { showAdmissions } from './show-admissions';
import { replaceTokens } from './student/student-link';

export async function hasLedgerEntries(db: Db, leadId: number): Promise<boolean> {
  const entries = db
    .selectFrom('payments')
    .select('id')
    .where('admissionId', 'in', db.selectFrom('admissions').select('id').where('leadId', '=', leadId));
  return (await entries.limit(1).execute()).length > 0;
}

/** What staff typed may be about the person. A bank's reference stays, since the accounts are checked against it. */
async function forgetWords(transaction: Db, leadIds: number[]): Promise<void> {
  const theirs = await transaction
    .updateTable('admissions')
    .set({ discountReason: null })
    .where(sql<SqlBool>`lead_id = any(${leadIds}::int[])`)
    .returning('id')
    .execute();
  const ids = theirs.map(({ id }) => id);
  await sql`update payments set reason = null where admission_id = any(${ids}::int[]) and reason is not null`.execute(
    transaction,
  );
  await sql`
    update remembered_writes set answer = null from unnest(${ids}::int[]) as theirs (id)
    where strpos(answer, '"admissionId":' || theirs.id || ',') > 0
  `.execute(transaction);
  await replaceTokens(transaction, ids);
}

/** An admission outlives its person, so that their seat stays taken and the accounts still add up. */
export const admissionData: PersonalData = {
  tables: ['admissions'],
  async export(db, leadId) {
    const rows = await admissionsOf(db, leadId);
    return {
      cancelledWins: rows.filter(({ cancelledAt }) => cancelledAt).map(toWin),
      // The export's schema leaves the student's link out, so it needs no origin.
      admissions: await showAdmissions(db, rows, ''),
    };
  },
  async erase(transaction, { leadIds }) {
    await forgetWords(transaction, leadIds);
    await sql`
      insert into erased_credits (admission_id, person, enquired_at, source, campaign, page, subject)
      select admissions.id, admissions.lead_id, enquiries.created_at, source, ${CAMPAIGN}, ${PAGE}, ${SUBJECTS}[1]
      from admissions join enquiries on enquiries.id = enquiry_id where admissions.lead_id = any(${leadIds}::int[])
      on conflict do nothing
    `.execute(transaction);
  },
};
