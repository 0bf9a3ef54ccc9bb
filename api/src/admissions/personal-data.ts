import { sql } from 'kysely';
import { CAMPAIGN, PAGE, SUBJECTS } from '../leads/dimensions';
import type { PersonalData } from '../leads/personal-data';
import { toWin } from './read-admissions';

/** An admission outlives its person, so that their seat stays taken and their rupees stay in Results. */
export const admissionData: PersonalData = {
  tables: ['admissions'],
  async export(db, leadId) {
    const cancelled = db
      .selectFrom('admissions')
      .selectAll()
      .where('leadId', '=', leadId)
      .where('cancelledAt', 'is not', null);
    return { cancelledWins: (await cancelled.orderBy('id', 'desc').execute()).map(toWin) };
  },
  erase: (transaction, { leadIds }) =>
    sql`
      insert into erased_credits (admission_id, person, enquired_at, source, campaign, page, subject)
      select admissions.id, admissions.lead_id, enquiries.created_at, source, ${CAMPAIGN}, ${PAGE}, ${SUBJECTS}[1]
      from admissions join enquiries on enquiries.id = enquiry_id where admissions.lead_id = any(${leadIds}::int[])
      on conflict do nothing
    `.execute(transaction),
};
