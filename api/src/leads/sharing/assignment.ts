import type { AssignmentRule } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Reaction } from '../../platform/outbox/events';
import { invalid } from '../../platform/http/errors';
import { listAssignees } from '../desk/assignees';
import { recordHistory } from '../history';
import { sourceName } from '../intake/source-names';
import type { EnquiryRow } from '../tables';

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

/**
 * Gives each new lead that is nobody's to the next person of the first rule that matches and has someone present.
 * The rules' rows are held meanwhile, so replicas share one round of turns.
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
    const present = new Map(
      (await listAssignees(transaction))
        .filter(({ isAway }) => !isAway)
        .map(({ id, username }) => [id, username]),
    );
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
      .orderBy('serial')
      .execute();

    for (const { enquiryId, leadId, ...asked } of enquiries) {
      const rule = rules.find((one) => matches(one, asked) && one.people.some((id) => present.has(id)));
      if (!rule) continue;
      const turn = rule.people.indexOf(rule.lastPerson ?? 0) + 1;
      const assigneeId = [...rule.people.slice(turn), ...rule.people].find((id) => present.has(id)) ?? 0;
      const { numUpdatedRows } = await transaction
        .updateTable('leads')
        .set({ assigneeId })
        .where('id', '=', leadId)
        .where('assigneeId', 'is', null)
        .executeTakeFirstOrThrow();
      if (!numUpdatedRows) continue;
      rule.lastPerson = assigneeId;
      await transaction
        .updateTable('assignmentRules')
        .set({ lastPerson: assigneeId })
        .where('place', '=', rule.place)
        .execute();
      await recordHistory(transaction, 'system', [
        { leadId, enquiryId, kind: 'assignee', detail: 'rule', value: present.get(assigneeId) },
      ]);
    }
  },
};
