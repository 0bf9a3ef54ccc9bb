import type { PlanAction } from '@parkota/api-contract';
import { dayOf } from '@parkota/api-contract/rules/days';
import { sql } from 'kysely';
import type { Context } from '../../platform/context';
import { readSettings } from '../../content/site/settings';
import { endOfDay } from '../../content/site/site-days';
import { visibleLeads } from '../../leads/load-leads';
import { readFollowUpPlan } from '../../leads/plan';
import { formatMoment, leadLink, oneLine } from './mail-text';
import type { Mail } from './send-mail';

const MOST_LISTED = 100;
const ACTIONS: Record<PlanAction, string> = {
  call: 'a call',
  whatsapp: 'a WhatsApp message',
  email: 'a mail',
};

/** The follow-ups and the plan's steps of a day, and those overdue. There is no mail when none is due, or once the day is over. */
export async function followUpMail({ config, db }: Context, day: string): Promise<Mail | undefined> {
  const { timeZone } = await readSettings(db);
  if (day < dayOf(new Date(), timeZone)) return undefined;
  const due = await visibleLeads(db, 'system')
    .leftJoin('accounts', 'accounts.id', 'leads.assigneeId')
    .select(['leads.id', 'name', 'phone', 'leads.email', 'topic', 'username', 'followUpAt', 'planStep'])
    .select(['dueAt', sql<number>`count(*) over ()`.as('total')])
    .where('dueAt', '<', endOfDay(day))
    .where('doNotContact', '=', false)
    .$narrowType<{ dueAt: Date }>()
    .orderBy('dueAt')
    .limit(MOST_LISTED)
    .execute();
  const total = due[0]?.total;
  if (!total) return undefined;

  const { steps } = await readFollowUpPlan(db);
  const entries = due.map(({ id, name, phone, email, topic, username, followUpAt, planStep, dueAt }) =>
    [
      formatMoment(dueAt, timeZone) + (dayOf(dueAt, timeZone) < day ? ' (overdue)' : ''),
      `${name}, ${phone ?? email}`,
      !followUpAt && `Step ${planStep + 1} of the plan: ${ACTIONS[steps[planStep]?.action ?? 'call']}`,
      topic && `About: ${topic}`,
      username && `Assigned to: ${username}`,
      leadLink(config.siteUrl, id),
    ]
      .flatMap((line) => (line ? [oneLine(line)] : []))
      .join('\n'),
  );
  const more = total > due.length ? `And ${total - due.length} more. ` : '';
  return {
    subject: `${total} follow-up${total === 1 ? ' is' : 's are'} due today`,
    text: [...entries, `${more}All that is due: ${config.siteUrl}/admin?view=due`].join('\n\n'),
  };
}
