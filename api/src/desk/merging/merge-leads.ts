import { sql } from 'kysely';
import { leaveWonIfUnadmitted } from '../../admissions/wins';
import { recordHistory } from '../../leads/history';
import { pauseIntake } from '../../leads/intake/take-enquiries';
import { lockLead, lockLeads } from '../../leads/load-leads';
import type { LeadRow } from '../../leads/tables';
import type { Viewer } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { familyOf, link, linkedTo, ownEnquiriesOf, unlink } from './links';
import { moveEnquiry } from './move-enquiry';

export async function mergeLeads(
  transaction: Db,
  id: number,
  otherId: number,
  viewer: Viewer,
): Promise<void> {
  if (id === otherId) throw invalid({ otherId: 'A lead cannot be merged with itself.' });
  await pauseIntake(transaction);
  await lockLeads(transaction, [id, otherId], viewer);
  await link(transaction, id, otherId);
  await sql`
    insert into waiting_leads select ${id}, since from waiting_leads where lead_id = ${otherId} on conflict do nothing
  `.execute(transaction);
  await recordHistory(transaction, viewer, [{ leadId: id, kind: 'merged', value: String(otherId) }]);
}

export function recordUnmerge(transaction: Db, id: number, otherId: number, viewer: Viewer): Promise<void> {
  return recordHistory(transaction, viewer, [
    { leadId: id, kind: 'unmerged', value: String(otherId) },
    { leadId: otherId, kind: 'unmerged', value: String(id) },
  ]);
}

/** The enquiries that came while the two were one, and that are the other person's: by their phone, email or name. */
async function sentByOther(transaction: Db, id: number, other: LeadRow): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with kept as (select * from leads where id = ${id}), own as (
      select without_fillers(array[phone, lower(email)] || added_contacts) || array(
        select unnest(contacts_of(enquiries)) from enquiries
        where lead_id = ${id} and (merged_from is not null or created_at <= ${other.mergedAt})
      ) as contacts from kept
    )
    select enquiries.id from enquiries, kept, own
    where lead_id = ${id} and merged_from is null and enquiries.created_at > ${other.mergedAt}
      and contacts_of(enquiries) && ${other.contacts}::text[] and (
        not contacts_of(enquiries) && own.contacts
        or name_likeness(enquiries.name, ${other.name}) > name_likeness(enquiries.name, kept.name)
      )
    order by serial
  `.execute(transaction);
  return rows.map((row) => row.id);
}

async function whyNotLinked(transaction: Db, id: number, otherId: number): Promise<HttpError> {
  const other = await transaction
    .selectFrom('leads')
    .selectAll()
    .where('id', '=', otherId)
    .executeTakeFirst();
  if (!other?.mergedInto || !(await familyOf(transaction, id)).includes(otherId))
    return new HttpError(
      409,
      `Lead ${otherId} is not merged into this one. The merge may have been undone already.`,
    );
  return new HttpError(
    409,
    other.mergedAt
      ? `Lead ${otherId} was merged into lead ${other.mergedInto} first. Undo the merge of that one, and then this.`
      : 'This merge was made before merges could be undone. Move its enquiries to a lead of their own instead.',
  );
}

/** Both leads are as they were. What staff have done since stays with the kept one. */
export async function unmergeLeads(
  transaction: Db,
  id: number,
  otherId: number,
  viewer: Viewer,
): Promise<void> {
  await pauseIntake(transaction);
  await lockLead(transaction, id, viewer);
  const other = (await linkedTo(transaction, id)).find((lead) => lead.id === otherId);
  if (!other) throw await whyNotLinked(transaction, id, otherId);
  await unlink(transaction, id, otherId);
  for (const enquiryId of await sentByOther(transaction, id, other)) {
    const own = await ownEnquiriesOf(transaction, id);
    const enquiry = own.find((one) => one.id === enquiryId);
    if (enquiry && own.length > 1) await moveEnquiry(transaction, id, enquiry, otherId);
  }
  await leaveWonIfUnadmitted(transaction, id);
  await recordUnmerge(transaction, id, otherId, viewer);
}
