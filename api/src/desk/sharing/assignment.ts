import type { Assignee, AssignmentRule } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Reaction } from '../../platform/outbox/events';
import { invalid } from '../../platform/http/errors';
import { listAssignees } from '../../leads/assignees';
import { recordHistory, type NewLine } from '../../leads/history';
import { sourceName } from '../../leads/intake/source-names';
import { lockFoundLeads, visibleLeads } from '../../leads/load-leads';
import { changeState, isClosed } from '../../leads/state/change-state';
import type { EnquiryRow, LeadRow } from '../../leads/tables';

/** Without those who have since left, and without a rule that has nobody left. */
export async function readRules(db: Db): Promise<AssignmentRule[]> {
  const staff = new Set((await listAssignees(db)).map(({ id }) => id));
  const rules = await db.selectFrom('assignmentRules').selectAll().orderBy('place').execute();
  return rules
    .map(({ interests, sources, people }) => ({
      interests: interests ?? undefined,
      sources: sources ?? undefined,
      people: people.filter((id) => staff.has(id)),
    }))
    .filter(({ people }) => people.length > 0);
}

export async function saveRules(transaction: Db, rules: AssignmentRule[]): Promise<void> {
  const staff = new Set((await listAssignees(transaction)).map(({ id }) => id));
  const odd = rules.findIndex(({ people }) => people.some((id) => !staff.has(id)));
  if (odd >= 0) throw invalid({ [`rules.${odd}.people`]: 'Choose the owner or one of the counsellors' });
  await sql`lock table assignment_rules in exclusive mode`.execute(transaction);
  const before = await transaction.deleteFrom('assignmentRules').returningAll().execute();
  for (const [place, rule] of rules.entries()) {
    // Saving must not start the turns again, or the first in the list would get more than their share.
    const same = before.find(
      (old) => String([old.interests, old.sources]) === String([rule.interests, rule.sources]),
    );
    await transaction
      .insertInto('assignmentRules')
      .values({ ...rule, place, people: [...new Set(rule.people)], lastPerson: same?.lastPerson })
      .execute();
  }
}

type Asked = Pick<EnquiryRow, 'interests' | 'topic' | 'source'>;

function matches(
  rule: { interests: string[] | null; sources: string[] | null },
  { interests, topic, source }: Asked,
): boolean {
  const asked = [...interests, topic?.toLowerCase().replace(/[^a-z0-9]+/g, '-')];
  return (
    (!rule.interests?.length || rule.interests.some((slug) => asked.includes(slug))) &&
    (!rule.sources?.length || rule.sources.map(sourceName).includes(source))
  );
}

/** The other leads on a lead's phones and emails, the oldest first. */
function sharersOf(
  transaction: Db,
  leadId: number,
): Promise<Pick<LeadRow, 'id' | 'assigneeId' | 'status'>[]> {
  return visibleLeads(transaction, 'system')
    .select(['id', 'assigneeId', 'status'])
    .where(
      sql<SqlBool>`id = any(array(select id from leads where contacts && (select contacts from leads where id = ${leadId})))`,
    )
    .where('id', '<>', leadId)
    .orderBy('id')
    .execute();
}

async function assign(
  transaction: Db,
  ids: number[],
  to: Assignee,
  why: Pick<NewLine, 'enquiryId' | 'detail'>,
): Promise<boolean> {
  const leads = (await lockFoundLeads(transaction, ids, 'system')).filter(
    ({ assigneeId }) => assigneeId === null,
  );
  await changeState(
    transaction,
    leads.map(({ id }) => ({ id, assigneeId: to.id })),
    { cause: 'rule', enquiryId: why.enquiryId },
  );
  await recordHistory(
    transaction,
    'system',
    leads.map(({ id }) => ({ ...why, leadId: id, kind: 'assignee', value: to.username })),
  );
  return leads.length > 0;
}

/**
 * Gives each new lead that is nobody's to the next person of the first rule that matches and has someone present.
 * People who share a phone go to one counsellor. The rules' rows are held meanwhile, so replicas share one round of turns.
 */
export const assignByRules: Reaction<'enquiry-received'> = {
  name: 'assign-by-rules',
  title: 'Sharing out a new lead',
  to: 'enquiry-received',
  async run(transaction, _context, events) {
    const rules = await transaction
      .selectFrom('assignmentRules')
      .selectAll()
      .orderBy('place')
      .forUpdate()
      .execute();
    if (rules.length === 0) return;
    const staff = await listAssignees(transaction);
    const present = new Map(staff.filter(({ isAway }) => !isAway).map((person) => [person.id, person]));
    const enquiries = await transaction
      .selectFrom('enquiries')
      .innerJoin('leads', 'leads.id', 'enquiries.leadId')
      .select([
        'enquiries.id as enquiryId',
        'leads.id as leadId',
        'interests',
        'enquiries.topic',
        'enquiries.source',
      ])
      .where(
        'enquiries.id',
        'in',
        events.map(({ enquiryId }) => enquiryId),
      )
      .where('assigneeId', 'is', null)
      .where('spamReason', 'is', null)
      .orderBy('serial')
      .execute();

    for (const { enquiryId, leadId, ...asked } of enquiries) {
      const sharers = await sharersOf(transaction, leadId);
      const theirs = staff.find(({ id }) => id === sharers.find(({ assigneeId }) => assigneeId)?.assigneeId);
      if (theirs) await assign(transaction, [leadId], theirs, { enquiryId, detail: 'shared-phone' });
      const rule = rules.find((one) => matches(one, asked) && one.people.some((id) => present.has(id)));
      if (theirs || !rule) continue;
      const turn = rule.people.indexOf(rule.lastPerson ?? 0) + 1;
      const next = [...rule.people.slice(turn), ...rule.people].map((id) => present.get(id)).find(Boolean);
      if (!next || !(await assign(transaction, [leadId], next, { enquiryId, detail: 'rule' }))) continue;
      const waiting = sharers.filter(({ status }) => !isClosed(status)).map(({ id }) => id);
      if (waiting.length > 0) await assign(transaction, waiting, next, { detail: 'shared-phone' });
      rule.lastPerson = next.id;
      await transaction
        .updateTable('assignmentRules')
        .set({ lastPerson: next.id })
        .where('place', '=', rule.place)
        .execute();
    }
  },
};
