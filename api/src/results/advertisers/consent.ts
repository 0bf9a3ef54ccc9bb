// Whom an advertiser may hear of. Each is a condition or a value of the rows of `leads` and `enquiries` in hand.
import { CONSENT_BOX, COVERS_ADVERTISERS } from '@parkota/api-contract/rules/notice';
import { sql, type RawBuilder } from 'kysely';
import { HAS_STOPPED_OFFERS } from '../../messages/whatsapp/stops';

export type Advertiser = 'google' | 'meta';

/** Meta refuses an event of over seven days. The margin covers the time that a run takes. */
export const META_TAKES_FROM = sql`(now() - interval '7 days' + interval '20 minutes')`;

const inLandingPage = (name: string): RawBuilder<string> =>
  sql`substring(landing_page from ${`[?&]${name}=([A-Za-z0-9][A-Za-z0-9_.-]*)(?:[&#]|$)`})`;

/** The advertiser's own id of the click, the form's lead or the chat, as it came. */
export const CLICK_ID: Record<Advertiser, RawBuilder<string | null>> = {
  google: sql`coalesce(${inLandingPage('gclid')}, substring(extra ->> 'gclid' from '^[A-Za-z0-9][A-Za-z0-9_.-]*$'))`,
  meta: sql`case channel
    when 'meta' then substring(outside_id from '^meta:([0-9]+)$')
    when 'whatsapp' then extra ->> 'ctwa_clid'
    else ${inLandingPage('fbclid')}
  end`,
};

export const HAS_NOT_WITHDRAWN = sql`(
  not do_not_contact and not is_spam and not ${HAS_STOPPED_OFFERS}
  and not exists (select from mail_recipients where is_stopped and lower(address) = any(leads.contacts))
)`;

const IS_TICKED = sql`(offers and notice_version like ${`%${COVERS_ADVERTISERS}`})`;

/**
 * The enquiry holds the consent: a tick under a notice that says so, or a lead form or an ad's chat that asks for it.
 * A chat has no box, so a tick on the site counts for it. Leaving a box of Meta's form empty takes consent back.
 */
export const holdsConsent = (advertiser: Advertiser): RawBuilder<boolean> => sql`(
  enquiries.spam_reason is null
  and case channel
    when ${advertiser} then enquiries.created_at >= (select ${sql.ref(`${advertiser}FormsAskSince`)} from advertiser_settings)
    when 'whatsapp' then enquiries.created_at >= (select meta_chats_ask_since from advertiser_settings) or exists (
      select from enquiries ticked where ticked.lead_id = enquiries.lead_id and spam_reason is null and ${IS_TICKED}
    )
    else ${IS_TICKED}
  end
  and not exists (
    select from enquiries declined
    where ${advertiser} = 'meta' and declined.lead_id = enquiries.lead_id and declined.created_at >= enquiries.created_at
      and declined.extra ->> ${CONSENT_BOX.label}::text = ${CONSENT_BOX.empty}
  )
)`;
