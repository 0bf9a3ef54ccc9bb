import { CONSENT_BOX, COVERS_ADVERTISERS } from '@parkota/api-contract/rules/notice';
import { sql, type RawBuilder } from 'kysely';
import { HAS_STOPPED_OFFERS } from '../../messages/whatsapp/stops';
import type { Db } from '../../platform/db/schema';

export interface ToldWin {
  id: number;
  amount: number | null;
  wonAt: Date;
  /** The advertiser's own id of the click or the lead, as it came. */
  clickId: string;
  clickedAt: Date;
  isLeadForm: boolean;
}

const inLandingPage = (name: string): RawBuilder<string> =>
  sql`substring(landing_page from ${`[?&]${name}=([A-Za-z0-9][A-Za-z0-9_.-]*)(?:[&#]|$)`})`;

const ADVERTISERS = {
  google: {
    clickId: sql`coalesce(${inLandingPage('gclid')}, substring(extra ->> 'gclid' from '^[A-Za-z0-9][A-Za-z0-9_.-]*$'))`,
    takesDays: 90,
    isDue: sql`true`,
  },
  meta: {
    clickId: sql`case channel when 'meta' then substring(outside_id from '^meta:([0-9]+)$') else ${inLandingPage('fbclid')} end`,
    takesDays: 7,
    isDue: sql`told_meta_at is null`,
  },
};

/**
 * The wins that an advertiser may be told of and still takes, each with the latest click that led to it. The enquiry
 * with that click must itself hold the consent: a tick under a notice that says so, or a lead form that asks for it.
 * Unsubscribing takes the tick back, and for Meta so does leaving a box of its form empty.
 */
export async function consentingWins(db: Db, advertiser: keyof typeof ADVERTISERS): Promise<ToldWin[]> {
  const { clickId, takesDays, isDue } = ADVERTISERS[advertiser];
  const { rows } = await sql<ToldWin>`
    select wins.id, amount, wins.admitted_at as won_at, click.*
    from admissions wins
    join leads on leads.id = wins.lead_id and not do_not_contact and not ${HAS_STOPPED_OFFERS}
      and not exists (select from mail_recipients where is_stopped and lower(address) = any(contacts))
    join enquiries credited on credited.id = wins.enquiry_id
    join lateral (
      select ${clickId} as click_id, created_at as clicked_at, channel = ${advertiser} as is_lead_form
      from enquiries
      where lead_id = wins.lead_id and ${clickId} is not null
        and created_at between greatest(credited.created_at, wins.admitted_at - interval '90 days') and wins.admitted_at
        and case
          when channel = ${advertiser} then created_at >= (select ${sql.ref(`${advertiser}FormsAskSince`)} from advertiser_settings)
          else offers and notice_version like ${`%${COVERS_ADVERTISERS}`}
        end
        and not exists (
          select from enquiries declined
          where ${advertiser} = 'meta' and declined.lead_id = wins.lead_id and declined.created_at >= enquiries.created_at
            and declined.extra ->> ${CONSENT_BOX.label}::text = ${CONSENT_BOX.empty}
        )
      order by created_at desc limit 1
    ) click on true
    where cancelled_at is null and wins.admitted_at > now() - make_interval(days => ${takesDays}) and ${isDue}
    order by wins.admitted_at, wins.id
  `.execute(db);
  return rows;
}
