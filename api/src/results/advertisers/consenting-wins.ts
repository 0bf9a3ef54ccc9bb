import type { EnquiryChannel } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { CLICK_ID, HAS_NOT_WITHDRAWN, holdsConsent, META_TAKES_FROM, type Advertiser } from './consent';

export interface ToldWin {
  id: number;
  amount: number | null;
  wonAt: Date;
  /** The advertiser's own id of the click, the lead or the chat, as it came. */
  clickId: string;
  /** The time of the enquiry, which is the nearest that is known. */
  clickedAt: Date;
  channel: EnquiryChannel;
  /** Of a visitor from Meta. */
  userAgent: string | null;
  /** Of a chat: Meta's id of the number that it came to. */
  numberId: string | null;
}

const TAKES = {
  // Google's 90 days run from the click.
  google: sql`wins.admitted_at > now() - interval '90 days' and clicked_at > now() - interval '90 days'`,
  meta: sql`wins.admitted_at > ${META_TAKES_FROM} and told_meta_at is null`,
};

/** The wins that an advertiser may be told of and still takes, each with the latest click that led to it. */
export async function consentingWins(db: Db, advertiser: Advertiser): Promise<ToldWin[]> {
  const clickId = CLICK_ID[advertiser];
  const { rows } = await sql<ToldWin>`
    select wins.id, amount, wins.admitted_at as won_at, click.*
    from admissions wins
    join leads on leads.id = wins.lead_id and ${HAS_NOT_WITHDRAWN}
    join enquiries credited on credited.id = wins.enquiry_id
    join lateral (
      select ${clickId} as click_id, created_at as clicked_at, channel,
        (select user_agent from ad_browsers where enquiry_id = enquiries.id),
        (
          select number_id from messages where lead_id = wins.lead_id and number_id is not null
          order by enquiry_id is not distinct from enquiries.id desc, id limit 1
        )
      from enquiries
      where lead_id = wins.lead_id and ${clickId} is not null and ${holdsConsent(advertiser)}
        and created_at between greatest(credited.created_at, wins.admitted_at - interval '90 days') and wins.admitted_at
      order by created_at desc limit 1
    ) click on true
    where cancelled_at is null and not is_undated and ${TAKES[advertiser]}
    order by wins.admitted_at, wins.id
  `.execute(db);
  return rows;
}
