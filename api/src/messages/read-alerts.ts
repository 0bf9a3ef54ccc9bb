import { sql } from 'kysely';
import type { Db } from '../platform/db/schema';
import type { AlertKind, StoredDelivery } from './tables';

export interface LeadAlert {
  kind: AlertKind;
  leadId: number;
  name: string;
  phone: string | null;
  email: string | null;
  topic: string | null;
  assigneeName: string | null;
  doNotContact: boolean;
}

const WORDS: Record<AlertKind, [one: string, many: string]> = {
  enquiry: ['new enquiry', 'new enquiries'],
  assigned: ['lead given to you', 'leads given to you'],
  late: ['late lead', 'late leads'],
  reminder: ['follow-up due', 'follow-ups due'],
  'payment-claim': ['payment to confirm', 'payments to confirm'],
};

/** Such as "170 new enquiries, 3 late leads". */
export function countAlerts(alerts: LeadAlert[]): string {
  return Object.entries(WORDS)
    .flatMap(([kind, [one, many]]) => {
      const { length } = alerts.filter((alert) => alert.kind === kind);
      return length > 0 ? `${length.toLocaleString('en-IN')} ${length === 1 ? one : many}` : [];
    })
    .join(', ');
}

/** Such as "Late lead". */
export function headingOf({ kind }: LeadAlert): string {
  return WORDS[kind][0].replace(/^./, (first) => first.toUpperCase());
}

/** The view of the inbox that holds them. */
export function viewOf(alerts: LeadAlert[]): string {
  if (alerts.every(({ kind }) => kind === 'reminder')) return '/admin?view=due';
  if (alerts.every(({ kind }) => kind === 'payment-claim')) return '/admin/fees';
  return alerts.every(({ kind }) => kind === 'assigned') ? '/admin?view=mine' : '/admin';
}

/** The leads that an alert or a summary is about, without those of which it is no longer true. */
export async function readAlerts(
  db: Db,
  { id, kind, enquiryId, accountId }: StoredDelivery,
): Promise<LeadAlert[]> {
  // From here on nothing is added to it.
  if (kind === 'summary') {
    await db
      .updateTable('deliveries')
      .set({ attemptedAt: sql`now()` })
      .where('id', '=', id)
      .execute();
  }
  const items =
    kind === 'summary'
      ? sql`select enquiry_id, kind from summary_items where delivery_id = ${id}`
      : sql`select ${enquiryId}::uuid as enquiry_id, ${kind}::text as kind`;
  const { rows } = await sql<LeadAlert>`
    select item.kind, leads.id as lead_id, leads.name, leads.phone, leads.email, do_not_contact,
      coalesce(enquiries.topic, leads.topic) as topic, username as assignee_name
    from (${items}) item
      join enquiries on enquiries.id = item.enquiry_id
      join leads on leads.id = enquiries.lead_id
      left join accounts on accounts.id = leads.assignee_id
    where spam_reason is null and case item.kind
      when 'late' then is_late
      when 'reminder' then follow_up_at <= now() and not do_not_contact
      when 'assigned' then assignee_id = ${accountId}
      when 'payment-claim' then exists (
        select from payment_claims join admissions on admissions.id = admission_id
        where admissions.lead_id = leads.id and payment_claims.status = 'waiting'
      )
      else true
    end
    order by enquiries.serial
  `.execute(db);
  return rows;
}
