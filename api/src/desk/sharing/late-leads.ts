import type { LeadEventKind } from '@parkota/api-contract';
import { CATALOGUE_VIEW } from '@parkota/api-contract/rules/enquiry';
import { sql, type SqlBool } from 'kysely';
import { readSettings } from '../../content/site/settings';
import type { Db } from '../../platform/db/schema';
import { publish, type Reaction } from '../../platform/outbox/events';
import type { Job } from '../../platform/jobs/job';
import { recordHistory } from '../../leads/history';
import type { PersonalData } from '../../leads/personal-data';
import { visibleLeads } from '../../leads/load-leads';
import { changeState, NOW } from '../../leads/state/change-state';
import { deskMinutesAgo } from '../../leads/desk-hours';
import { readDeskSettings } from '../../leads/desk-settings';

/** Handing a lead to a colleague, or mending its name, does not answer it. */
const TOUCHES: LeadEventKind[] = ['booking', 'contact', 'status', 'note', 'follow-up', 'do-not-contact'];

const STEP = 500;

export const clockData: PersonalData = { tables: ['waitingLeads'] };

/** Only a lead that comes in, or comes back, has a clock: so an imported one is never late, nor one from before. */
export const startClocks: Reaction<'enquiry-received'> = {
  name: 'start-clocks',
  title: 'Timing how long a new lead waits',
  to: 'enquiry-received',
  async run(transaction, _context, events) {
    const timed = events.filter(({ channel }) => channel !== 'walk-in' && channel !== 'import');
    if (timed.length === 0) return;
    const rows = timed.map(({ leadId, enquiryId, outcome }) => [leadId, enquiryId, outcome === 'joined']);
    await sql`
      insert into waiting_leads
      select distinct leads.id, now()
      from json_array_elements(${JSON.stringify(rows)}::text::json) event
      join leads on leads.id = (event ->> 0)::int
      join enquiries asked on asked.id = (event ->> 1)::uuid and asked.form <> ${CATALOGUE_VIEW}
        -- An answer from the WhatsApp Business app may have come in together with what it answers.
        and not exists (
          select from messages where lead_id = leads.id and direction = 'out' and number_id is not null
            and provider_id is not null and created_at >= asked.created_at and asked.channel = 'whatsapp'
        )
      -- Someone who had only viewed the catalogue begins to wait with their first question.
      where not (event ->> 2)::boolean or leads.first_contact_at is null and not exists (
        select from enquiries earlier
        where earlier.lead_id = leads.id and earlier.serial < asked.serial and earlier.form <> ${CATALOGUE_VIEW}
      )
      on conflict (lead_id) do update set since = excluded.since
    `.execute(transaction);
  },
};

export const stopClocks: Reaction<'lead-changed'> = {
  name: 'stop-clocks',
  title: 'Noting that a lead was answered',
  to: 'lead-changed',
  async run(transaction, _context, events) {
    const ids = events
      .filter(({ kind, authorId, detail }) => (authorId || detail === 'sent') && TOUCHES.includes(kind))
      .map(({ leadId }) => leadId);
    if (ids.length === 0) return;
    await transaction.deleteFrom('waitingLeads').where('leadId', 'in', ids).execute();
    const late = await transaction
      .selectFrom('leads')
      .select('id')
      .where('id', 'in', ids)
      .where('isLate', '=', true)
      .orderBy('id')
      .execute();
    await changeState(
      transaction,
      late.map(({ id }) => ({ id, isLate: false })),
      { cause: 'system' },
    );
  },
};

async function markStep(transaction: Db, waitingSince: Date, minutes: number): Promise<number> {
  const overdue = transaction
    .selectFrom('waitingLeads')
    .select('leadId')
    .where('since', '<=', waitingSince)
    .limit(STEP);
  const ended = await transaction
    .deleteFrom('waitingLeads')
    .where('leadId', 'in', overdue)
    .returning('leadId')
    .execute();
  const late = await visibleLeads(transaction, 'system')
    .select('id as leadId')
    .where(
      sql<SqlBool>`id = any(${ended.map(({ leadId }) => leadId)}::int[]) and status = 'new' and not do_not_contact`,
    )
    .orderBy('id')
    .forUpdate()
    .execute();
  await changeState(
    transaction,
    late.map(({ leadId }) => ({ id: leadId, isLate: true, lateAt: NOW })),
    { cause: 'system' },
  );
  const note = `Nobody answered within ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`;
  await recordHistory(
    transaction,
    'system',
    late.map(({ leadId }) => ({ leadId, kind: 'late', detail: 'late', note })),
  );
  await publish(transaction, 'lead-late', late);
  return ended.length;
}

export const markLateLeads: Job = {
  name: 'mark-late-leads',
  title: 'Marking late leads',
  everyMinute: true,
  async run({ db, outbox }) {
    // A lead that was touched a moment ago is not late.
    await outbox.dispatch();
    const { hours, answerWithinMinutes } = await readDeskSettings(db);
    const since = deskMinutesAgo(answerWithinMinutes, new Date(), hours, (await readSettings(db)).timeZone);
    if (!since) return;
    for (let count = STEP; count === STEP;) {
      count = await db
        .transaction()
        .execute((transaction) => markStep(transaction, since, answerWithinMinutes));
    }
    outbox.wake();
  },
};
