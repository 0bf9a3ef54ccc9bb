import type { Lead, LeadPlan, PlanStep } from '@parkota/api-contract';
import { readFollowUpPlan } from '../leads/plan';
import { toLead, type ShownRow } from '../leads/show';
import { readStops } from '../messages/to-leads/recipients';
import { stoppedOffersAmong } from '../messages/whatsapp/stops';
import type { Db } from '../platform/db/schema';
import { readWaits } from './thread/waiting';
import { IS_QUIET } from './today/next-steps';

const emailsOf = ({ contacts }: ShownRow): string[] => contacts.filter((one) => one.includes('@'));

function planOf({ planStep, planDueAt, nextStepAt, standing }: ShownRow, steps: PlanStep[]): LeadPlan | null {
  if (standing !== 'planned' || !planDueAt || Number(planDueAt) !== Number(nextStepAt)) return null;
  const action = steps[planStep]?.action ?? 'call';
  return { step: planStep + 1, steps: steps.length, action, dueAt: planDueAt.toISOString() };
}

async function quietAmong(db: Db, rows: ShownRow[]): Promise<Set<number>> {
  const ids = rows.filter(({ standing }) => standing === 'quiet').map(({ id }) => id);
  const quiet = db.selectFrom('leads').select('id').where('id', 'in', ids).where(IS_QUIET);
  return new Set(ids.length > 0 ? (await quiet.execute()).map(({ id }) => id) : []);
}

/** Gives what shows any of these rows as a lead. Who has unsubscribed, and who waits, is read once for them all. */
export async function prepareToShow(db: Db, rows: ShownRow[]): Promise<(row: ShownRow) => Lead> {
  const emails = rows.flatMap(emailsOf);
  const isStopped = emails.length > 0 ? await readStops(db, emails) : () => false;
  const ids = rows.map(({ id }) => id);
  const [stopped, waits] = [await stoppedOffersAmong(db, ids), await readWaits(db, ids)];
  const steps = rows.some(({ planDueAt }) => planDueAt) ? (await readFollowUpPlan(db)).steps : [];
  const quiet = await quietAmong(db, rows);
  return (row) => ({
    ...toLead(row),
    plan: planOf(row, steps),
    isQuiet: quiet.has(row.id),
    hasUnsubscribed: stopped.has(row.id) || emailsOf(row).some(isStopped),
    waitingSince: waits.get(row.id)?.toISOString() ?? null,
  });
}
