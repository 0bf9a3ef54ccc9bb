// How long does Results take for a busy year?
import type { Site } from '../support/site';
import { compareSizes, timed, withSitesOf } from './growth';
import { seedLeads } from './seed-leads';
import { runSql } from './sql';

const VISITS_A_LEAD = 50;
const ROUNDS = 9;

/** A day's rows as the counter leaves them: the nth name gets 1/n of the visits, so a busier site has a longer tail. */
const seedVisits = (visits: number) => `
  insert into visit_counts
  select dimension, current_date - ago, case when n > 1 or dimension <> 'site' then prefix || n else '' end, seen, seen, seen / 40, seen / 25
  from generate_series(0, 364) ago,
    (values ('site', '', 1), ('page', '/page-', 300), ('source', 'site-', 100), ('campaign', 'campaign-', 40)) kinds (dimension, prefix, names),
    generate_series(1, names) n,
    lateral (select floor(${visits} / 365.0 / n / (case names when 1 then 1 else ln(names) + 0.58 end))::int as seen) share
  where seen > 0;`;

/** The leads of the desk's benchmark, all within a year. One in ten enquired twice, and one in five is won. */
export const seedYear = (leads: number) => `
  ${seedLeads(leads)}
  update leads set (created_at, last_enquiry_at, first_contact_at) = (
    select sent, sent, case when status <> 'new' then sent + (1 + id % 200) * interval '1 minute' end
    from (select now() - (${leads} - id) * interval '360 days' / ${leads} as sent) moved
  ), lost_reason = case status when 'lost' then 'Reason ' || id % 6 end;
  update enquiries set created_at = leads.created_at, page = '/page-' || 1 + leads.id % 97,
    interests = case when leads.id % 4 > 0 then array['course-' || leads.id % 23] else '{}' end,
    utm = case when leads.id % 3 > 0 then jsonb_build_object('campaign', 'Campaign-' || 1 + leads.id % 40) else '{}' end
  from leads where leads.id = lead_id;
  insert into enquiries (lead_id, form, name, phone, page, interests, utm, source, offers, extra, fingerprint, created_at)
  select id, 'contact', name, phone, '/page-1', '{course-1}', '{}', 'direct', false, '{}', id, created_at + interval '1 hour'
  from leads where id % 10 = 0;
  insert into admissions (lead_id, amount, enquiry_id, earner_id, admitted_at)
  select distinct on (lead_id) lead_id, 24500, enquiries.id, assignee_id, leads.created_at + interval '2 hours'
  from leads join enquiries on lead_id = leads.id where status = 'won' order by lead_id, serial;
  insert into spend (campaign, first_day, last_day, amount)
  select 'campaign-' || n, current_date - 30 * month, current_date - 30 * month + 29, 10000
  from generate_series(1, 40) n, generate_series(1, 12) month;
  ${seedVisits(leads * VISITS_A_LEAD)}`;

async function timeResults(site: Site, days: number, figure: string) {
  const { today } = (await site.api('/api/site')).site;
  const from = new Date(Date.parse(today) - (days - 1) * 86_400_000).toISOString().slice(0, 10);
  return timed(async () => {
    const { total } = await site.api(`/api/results?from=${from}&to=${today}`);
    if (!total[figure]) throw new Error(`Results has no ${figure}, so its time would mean nothing.`);
  });
}

export const benchResults = () =>
  withSitesOf([10_000, 100_000], seedYear, async (sites) => {
    // Seeding rewrote every row, which a site that has grown never does.
    for (const site of Object.values(sites))
      for (const upkeep of ['vacuum full', 'vacuum analyze']) await runSql(site.env.DATABASE_URL, upkeep);
    const times = {
      'A year': await compareSizes(sites, (site) => timeResults(site, 365, 'revenue'), ROUNDS),
      '30 days': await compareSizes(sites, (site) => timeResults(site, 30, 'revenue'), ROUNDS),
    };
    // Without the triggers, since the ledger refuses to be emptied.
    const empty = 'set session_replication_role = replica; truncate leads, collection_tallies cascade';
    for (const site of Object.values(sites)) await runSql(site.env.DATABASE_URL, empty);
    times['A year, visits alone'] = await compareSizes(sites, (site) => timeResults(site, 365, 'visitors'));
    return { 'Results by number of leads, with 50 visits for each, ms': times };
  });
