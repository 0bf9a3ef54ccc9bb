import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { CAMPAIGN, PAGE, SUBJECTS } from '../leads/dimensions';
import type { PersonalData } from '../leads/personal-data';
import type { Db } from '../platform/db/schema';
import { admissionsOf } from './load-admissions';
import { toWin } from './read-admissions';
import { showAdmissions } from './show-admissions';

const ownedBy = (leadIds: number[]): RawBuilder<number[]> =>
  sql`array(select id from admissions where lead_id = any(${leadIds}::int[]))`;

export async function hasLedgerEntries(db: Db, leadId: number): Promise<boolean> {
  const entries = db
    .selectFrom('payments')
    .select('id')
    .where(sql<SqlBool>`admission_id = any(${ownedBy([leadId])})`);
  return (await entries.limit(1).execute()).length > 0;
}

/** What staff typed may be about the person. A bank's reference stays, since the accounts are checked against it. */
async function forgetWords(transaction: Db, leadIds: number[]): Promise<void> {
  const ids = ownedBy(leadIds);
  await sql`update payments set reason = null where admission_id = any(${ids}) and reason is not null`.execute(
    transaction,
  );
  await sql`
    update remembered_writes set answer = null from admissions
    where admissions.id = any(${ids}) and (strpos(answer, student_token) > 0 or strpos(answer, '"admissionId":' || admissions.id || ',') > 0)
  `.execute(transaction);
  await sql`update admissions set discount_reason = null, student_token = default where id = any(${ids})`.execute(
    transaction,
  );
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
