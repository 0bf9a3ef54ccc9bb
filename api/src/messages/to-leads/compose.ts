import type { FilledMessage, MessageToLeads } from '@parkota/api-contract';
import type { Language } from '@parkota/contract/language';
import { sql } from 'kysely';
import { languageOfText, LEAD_LANGUAGE } from '../../leads/language';
import { visibleLeads } from '../../leads/load-leads';
import { mayOpen, notTheirs, type Actor } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import type { WayToLeads } from '../channel';
import { firstNameOf } from '../../leads/first-name';
import type { Interest } from './choose-batch';
import { HAS_STOPPED_OFFERS } from '../whatsapp/stops';
import { readCourseFacts } from './course-facts';
import { fillIn, versionFor, type Facts } from './fill-in';
import { HAS_AGREED } from './offers';
import { readStops } from './recipients';

export interface Addressee extends Pick<FilledMessage, 'leadId' | 'name' | 'to' | 'refusal'> {
  language: Language;
  facts: Facts;
  /** The same in Hindi, if `hasHindi` asked for them. */
  hindiFacts?: Facts;
}

export type Addressing = Pick<MessageToLeads, 'ids' | 'isOffer'> & { hasHindi?: boolean };

/** What is known of each lead to fill a message with, and why they cannot be sent one, in the order of `ids`. */
export async function readAddressees(
  db: Db,
  siteUrl: string,
  way: WayToLeads,
  { ids, isOffer, hasHindi }: Addressing,
  viewer: Actor,
): Promise<Addressee[]> {
  const leads = await visibleLeads(db, 'system')
    .select(['id', 'assigneeId', 'name', 'phone', 'email', 'contacts', 'doNotContact'])
    .select([
      HAS_AGREED.as('hasAgreed'),
      LEAD_LANGUAGE.as('language'),
      HAS_STOPPED_OFFERS.as('hasStoppedOffers'),
      sql<Interest[]>`(
        select coalesce(json_agg(json_build_object('slug', slug, 'batchId', batch_id, 'topic', topic) order by at desc, serial desc, place), '[]')
        from (
          select slug, null::int as batch_id, topic, created_at as at, serial, place
          from enquiries, unnest(interests) with ordinality as asked (slug, place) where lead_id = leads.id
          union all
          -- An admission may be dated before the enquiry that it is credited to, and still answers that enquiry.
          select interest, batch_id, null, greatest(admitted_at, (select created_at from enquiries where id = enquiry_id)), null, null
          from admissions where lead_id = leads.id and cancelled_at is null and interest is not null
          order by at desc, serial desc, place limit 50
        ) latest
      )`.as('interests'),
    ])
    .where('id', 'in', ids)
    .orderBy(sql`array_position(${ids}::int[], id)`)
    .execute();
  if (!leads.every((lead) => mayOpen(viewer, lead))) throw notTheirs();
  const emailsOf = ({ contacts }: (typeof leads)[number]): string[] =>
    contacts.filter((one) => one.includes('@'));
  const isStopped = await readStops(db, leads.flatMap(emailsOf));
  const allInterests = leads.flatMap(({ interests }) => interests);
  const factsOf = await readCourseFacts(db, siteUrl, allInterests);
  const hindiFactsOf = hasHindi ? await readCourseFacts(db, siteUrl, allInterests, 'hi') : undefined;

  function refusalOf(lead: (typeof leads)[number]): string | null {
    if (lead.doNotContact) return 'Has asked not to be contacted';
    if (!way.addressOf(lead)) return way.whenNoAddress;
    // Stopping the mails also takes back a consent to offers.
    if ((way.endsOnUnsubscribing || isOffer) && emailsOf(lead).some(isStopped)) return 'Has unsubscribed';
    if (isOffer && lead.hasStoppedOffers) return 'Has asked for no more offers';
    return isOffer && !lead.hasAgreed ? 'Has not agreed to offers' : null;
  }
  return leads.map((lead) => ({
    leadId: lead.id,
    name: lead.name,
    to: way.addressOf(lead),
    refusal: refusalOf(lead),
    facts: { ...factsOf(lead.interests), name: firstNameOf(lead.name) },
    language: lead.language,
    hindiFacts: hindiFactsOf && { ...hindiFactsOf(lead.interests), name: firstNameOf(lead.name) },
  }));
}

/** A message as each lead would get it, or why they cannot, in the order of `ids`. */
export async function compose(
  db: Db,
  siteUrl: string,
  way: WayToLeads,
  message: MessageToLeads,
  viewer: Actor,
): Promise<FilledMessage[]> {
  // Facts are in the language of the words round them, so Hindi that a counsellor typed gets Hindi dates too.
  const written = { en: languageOfText(message.text), hi: languageOfText(versionFor('hi', message).text) };
  const hasHindi = Object.values(written).includes('hi');
  const addressees = await readAddressees(db, siteUrl, way, { ...message, hasHindi }, viewer);
  return addressees.map(({ facts, hindiFacts = facts, ...lead }) => {
    const language = written[lead.language];
    const filled = fillIn(versionFor(lead.language, message), language === 'hi' ? hindiFacts : facts);
    const refusal = lead.refusal ?? (filled.text ? null : 'Nothing that the message names is known');
    return { ...filled, ...lead, language, refusal, to: refusal ? null : lead.to };
  });
}
