import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { CLICK_ID, HAS_NOT_WITHDRAWN, holdsConsent, META_TAKES_FROM } from './consent';

export interface Stage {
  enquiryId: string;
  /** Meta's id of the lead. */
  metaId: string;
  /** `Lead` for the form itself, and then a status. A win is told with its admission. */
  stage: string;
  reachedAt: Date;
}

/** What has become of leads from Instant Forms that Meta has not heard yet. A stage belongs to the latest form before it. */
export async function untoldStages(db: Db): Promise<Stage[]> {
  const { rows } = await sql<Stage>`
    select enquiries.id as enquiry_id, ${CLICK_ID.meta} as meta_id, stage, reached_at
    from enquiries
    join leads on leads.id = enquiries.lead_id and ${HAS_NOT_WITHDRAWN}
    join lateral (
      select 'Lead' as stage, enquiries.created_at as reached_at
      union all
      select initcap(after #>> '{}'), min(changes.created_at) from lead_changes changes
      where changes.lead_id = leads.id and field = 'status' and cause not in ('file', 'merge')
        and after #>> '{}' not in ('new', 'won') and changes.created_at >= enquiries.created_at
        and not exists (
          select from enquiries later where later.lead_id = leads.id and later.channel = 'meta'
            and later.created_at > enquiries.created_at and later.created_at <= changes.created_at
        )
      group by 1
    ) stages on reached_at > ${META_TAKES_FROM}
    where channel = 'meta' and enquiries.created_at > now() - interval '97 days'
      and ${CLICK_ID.meta} is not null and ${holdsConsent('meta')}
      and not exists (select from told_stages told where told.enquiry_id = enquiries.id and told.stage = stages.stage)
    order by reached_at
  `.execute(db);
  return rows;
}
