const FOLLOW_UP = 'case when not is_follow_up_stale then follow_up_at end';
const IS_OPEN = "status not in ('won', 'lost')";
const IS_LISTED = 'merged_into is null and not is_spam';

export const nextSteps = `
  alter table leads
    add column asked_at timestamptz(3),
    add column is_follow_up_stale boolean not null default false,
    add column plan_step integer not null default 0,
    add column plan_due_at timestamptz(3),
    add column plan_tried_for timestamptz(3);

  -- Only what is recent goes to Today. Every other open lead is in Gone quiet, and no plan is started.
  update leads set is_follow_up_stale = true where follow_up_at < now() - interval '7 days';
  update leads set asked_at = asked.at
  from (
    select lead_id, max(created_at) as at from enquiries
    where channel <> 'import' and created_at > now() - interval '3 days' group by lead_id
  ) asked
  where asked.lead_id = leads.id and status = 'new' and follow_up_at is null;

  alter table leads
    add column next_step_at timestamptz(3) generated always as (
      coalesce(${FOLLOW_UP}, case when ${IS_OPEN} then plan_due_at end)
    ) stored,
    add column standing text generated always as (
      case
        when do_not_contact then null
        when ${IS_OPEN} and asked_at is not null then 'new'
        when ${FOLLOW_UP} is not null or ${IS_OPEN} and plan_due_at is not null then 'planned'
        when ${IS_OPEN} then 'quiet'
      end
    ) stored;

  create index leads_asked on leads (asked_at, id) include (assignee_id) where standing = 'new' and ${IS_LISTED};
  create index leads_planned on leads (next_step_at, id) include (assignee_id) where standing = 'planned' and ${IS_LISTED};
  create index leads_quiet on leads (last_enquiry_at, id) where standing = 'quiet' and ${IS_LISTED};
  create index lead_history_calls on lead_history (created_at) where kind = 'contact' and value = 'call';

  insert into lead_tallies
  select standing || ':' || coalesce(assignee_id, 0), count(*) from leads
  where standing in ('new', 'quiet') and ${IS_LISTED} group by 1;

  create or replace function tally_lead() returns trigger language plpgsql as $$
  begin
    insert into lead_tallies
    select name, change
    from (values
      (-1, old.status, old.assignee_id, old.standing, old.merged_into, old.is_spam),
      (1, new.status, new.assignee_id, new.standing, new.merged_into, new.is_spam)
    ) as lead (change, status, assignee_id, standing, merged_into, is_spam),
      unnest(array[status, 'assignee:' || assignee_id, nullif(standing, 'planned') || ':' || coalesce(assignee_id, 0)]) as name
    where name is not null and ${IS_LISTED};
    return null;
  end $$;
  drop trigger tally_changed on leads;
  create trigger tally_changed after update on leads for each row
    when (
      (old.status, old.assignee_id, old.standing, old.merged_into, old.is_spam)
      is distinct from (new.status, new.assignee_id, new.standing, new.merged_into, new.is_spam)
    )
    execute function tally_lead();

  create table follow_up_plan (
    is_only boolean primary key default true check (is_only),
    steps jsonb not null,
    sends_mail boolean not null default false,
    sends_whatsapp boolean not null default false
  );
  insert into follow_up_plan (steps) values (jsonb_build_array(
    '{"days": 1, "action": "call"}'::jsonb,
    coalesce(
      (select jsonb_build_object('days', 3, 'action', 'whatsapp', 'templateId', id) from message_templates
        where name = 'Course details' order by id limit 1),
      '{"days": 3, "action": "call"}'
    ),
    '{"days": 7, "action": "call"}'::jsonb
  ));
`;
