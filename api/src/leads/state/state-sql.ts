/** The one place where a lead's details and state are changed. It is SQL so that the intake and triggers can call it too. */
export const STATE_RULES = `
  -- A file's old follow-ups would flood Today.
  create or replace function is_stale_in_file(follow_up timestamptz) returns boolean language sql stable as $$
    select coalesce(follow_up < now() - interval '1 day', false)
  $$;

  -- What a change does to the next step: whether the lead is still new, and whether its plan stops.
  -- An undo has no cause. It gives columns back one by one, so it too must end in a state that holds together.
  create or replace function with_next_step(was leads, will leads, cause text) returns leads language plpgsql as $$
  begin
    if will.follow_up_at is distinct from was.follow_up_at and cause <> 'merge' then
      will.is_follow_up_stale := cause = 'file' and is_stale_in_file(will.follow_up_at);
      if cause = 'staff' and will.follow_up_at is not null then will.asked_at := null; end if;
    end if;
    will.is_follow_up_stale := will.is_follow_up_stale and is_stale_in_file(will.follow_up_at);
    if will.status <> was.status and cause in ('staff', 'file') then
      will.asked_at := case when will.status = 'new' and cause = 'staff' then now() end;
    end if;
    if cause is not null and (will.status in ('won', 'lost') or will.opted_out) then will.asked_at := null; end if;
    if will.status in ('won', 'lost') or will.opted_out or will.asked_at is not null
      or will.follow_up_at is not null and not will.is_follow_up_stale
    then
      will.plan_step := 0;
      will.plan_due_at := null;
    end if;
    return will;
  end $$;

  -- Sets the columns in \`wanted\`, and notes the value before of each that changes. Without a cause it notes nothing,
  -- which is for an undo.
  create or replace function change_lead(its_id integer, wanted jsonb, cause text, enquiry uuid, import uuid, merged integer)
  returns void language plpgsql as $$
  declare
    was leads;
    will leads;
  begin
    select * into was from leads where id = its_id for no key update;
    if not found then return; end if;
    will := jsonb_populate_record(was, wanted);
    will.lost_reason := case when will.status = 'lost' then coalesce(will.lost_reason, 'No reason given') end;
    -- An undo may name someone who has left the staff since.
    if wanted ->> 'assignee_id' is not null then
      will.assignee_id := (select id from accounts where id = will.assignee_id and role <> 'editor');
    end if;
    will := with_next_step(was, will, cause);
    if will is not distinct from was then return; end if;

    if cause is not null then
      insert into lead_changes (lead_id, field, before, after, cause, enquiry_id, import_id, merged_id)
      select its_id, key, old_row -> key, value, change_lead.cause, enquiry, import, merged
      from to_jsonb(was) old_row, jsonb_each(to_jsonb(will)) where value <> old_row -> key;
    end if;
    update leads set (
      name, phone, email, added_contacts, removed_contacts, status, lost_reason, assignee_id, follow_up_at,
      opted_out, is_late, late_at, first_contact_at, reopened_by, chosen_language,
      is_follow_up_stale, asked_at, plan_step, plan_due_at, chosen_company, expected_value
    ) = (
      will.name, will.phone, will.email, will.added_contacts, will.removed_contacts, will.status, will.lost_reason,
      will.assignee_id, will.follow_up_at, will.opted_out, will.is_late, will.late_at, will.first_contact_at, will.reopened_by,
      will.chosen_language, will.is_follow_up_stale, will.asked_at, will.plan_step, will.plan_due_at, will.chosen_company, will.expected_value
    ) where id = its_id;
  end $$;

  create or replace function reopen_lead(its_id integer, enquiry uuid, import uuid) returns void language plpgsql as $$
  declare
    -- The value of a deal that was won is not open again.
    still_expected integer := (select expected_value from leads where id = its_id and status <> 'won');
  begin
    perform change_lead(
      its_id, jsonb_build_object(
        'status', 'new', 'reopened_by', enquiry, 'asked_at', case when import is null then now() end, 'expected_value', still_expected
      ),
      case when import is null then 'enquiry' else 'file' end, enquiry, import, null
    );
    insert into lead_history (lead_id, kind, enquiry_id, import_id) values (its_id, 'reopened', enquiry, import);
  end $$;
`;
