import { dayOf } from '@parkota/api-contract/rules/days';
import { sql } from 'kysely';
import type { Context } from '../../platform/context';
import { readSettings } from '../../content/site/settings';
import { endOfDay } from '../../content/site/site-days';
import { visibleLeads } from '../../leads/load-leads';
import { formatMoment, leadLink, oneLine } from './mail-text';
import type { Mail } from './send-mail';

const MOST_LISTED = 100;

/** The follow-ups of a day, and those overdue. There is no mail when none is due, or once the day is over. */
export async function followUpMail({ config, db }: Context, day: string): Promise<Mail | undefined> {
  const { timeZone } = await readSettings(db);
  if (day < dayOf(new Date(), timeZone)) return undefined;
  const due = await visibleLeads(db, 'system')
    .leftJoin('accounts', 'accounts.id', 'leads.assigneeId')
    .select(['leads.id', 'name', 'phone', 'leads.email', 'topic', 'username', 'followUpAt'])
    .select(sql<number>`count(*) over ()`.as('total'))
    .where('followUpAt', '<', endOfDay(day))
    .where('doNotContact', '=', false)
    .$narrowType<{ followUpAt: Date }>()
    .orderBy('followUpAt')
    .limit(MOST_LISTED)
    .execute();
  const total = due[0]?.total;
  if (!total) return undefined;

  const entries = due.map(({ id, name, phone, email, topic, username, followUpAt }) =>
    [
      formatMoment(followUpAt, timeZone) + (dayOf(followUpAt, timeZone) < day ? ' (overdue)' : ''),
      `${name}, ${phone ?? email}`,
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
