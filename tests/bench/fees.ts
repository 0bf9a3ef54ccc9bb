// Do Dues and Collections cost the same with ten times the admissions?
import type { Site } from '../support/site';
import { compareSizes, timed, withSitesOf } from './growth';
import { seedLeads } from './seed-leads';
import { runSql } from './sql';

/**
 * All within one year, so a report of that year has every one of them. Five counsellors fill a batch a week. Each fee
 * has three monthly instalments, which are paid on their days, except that one student in five stops after the first.
 */
const seedAdmissions = (count: number) => `
  ${seedLeads(count)}
  insert into accounts (username, password_hash, role) select 'counsellor-' || n, '', 'counsellor' from generate_series(1, 5) n;
  update leads set status = 'won', assignee_id = (select id from accounts where username = 'counsellor-' || 1 + leads.id % 5);
  insert into list_items (id, list, position, fields)
  select 1000 + week, 'batches', 1000 + week,
    (select fields from list_items where list = 'batches' limit 1) || jsonb_build_object('date', current_date - 7 * week)
  from generate_series(0, 51) week;
  insert into admissions (lead_id, amount, is_paid_known, earner_id, batch_id, admitted_at)
  select id, 24000, true, assignee_id, 1000 + ago / 7, now() - ago * interval '1 day'
  from leads, lateral (select (${count} - id) * 360 / ${count} as ago) spread;
  analyze;
  insert into instalments (admission_id, position, due_on, planned)
  select id, n, admitted_at::date + 30 * (n - 1), 8000 from admissions, generate_series(1, 3) n;
  analyze;
  insert into payments (admission_id, kind, amount, mode, paid_on, taker_id, taken_by)
  select admission_id, 'payment', 8000, ('{cash,upi,upi,upi,card,bank,cheque}'::text[])[1 + admission_id % 7], due_on, earner_id, username
  from instalments join admissions on admissions.id = admission_id join accounts on accounts.id = earner_id
  where due_on < current_date and (position = 1 or admission_id % 25 >= 5);`;

/** Each with the figure that shows it to have found something. */
function requestsOn(today: string) {
  const since = (days: number) =>
    new Date(Date.parse(today) - (days - 1) * 86_400_000).toISOString().slice(0, 10);
  return {
    'Dues: a page of overdue': ['/api/dues?when=overdue&limit=20', 'next'],
    'Dues: a page of this week': ['/api/dues?when=week&limit=20', 'next'],
    'Dues: 200 of all': ['/api/dues', 'next'],
    'Dues: totals': ['/api/dues/totals', 'overdue'],
    'Collections: 30 days': [`/api/collections?from=${since(30)}`, 'collected'],
    'Collections: a year': [`/api/collections?from=${since(365)}`, 'collected'],
  };
}

const timeRequest = (site: Site, [path, figure]: string[]) =>
  timed(async () => {
    if (!(await site.api(path))[figure])
      throw new Error(`${path} has no ${figure}, so its time would mean nothing.`);
  });

export const benchFees = () =>
  withSitesOf([1000, 10_000], seedAdmissions, async (sites) => {
    const { today } = (await Object.values(sites)[0].api('/api/site')).site;
    // A site that has grown has folded its tallies a few rows at a time.
    for (const site of Object.values(sites)) {
      for (const path of ['/api/dues/totals', '/api/collections']) await site.api(path);
      for (const upkeep of ['vacuum full due_tallies, collection_tallies', 'vacuum analyze'])
        await runSql(site.env.DATABASE_URL, upkeep);
    }
    const times = {};
    for (const [name, request] of Object.entries(requestsOn(today)))
      times[name] = await compareSizes(sites, (site) => timeRequest(site, request));
    return { 'Fees by number of admissions, ms': times };
  });
