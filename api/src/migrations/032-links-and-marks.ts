/** A lead that was marked as spam used to be deleted, and its history waited with its enquiries. It gets its row back. */
const SPAM = `
  create temporary table marked as
  select nextval('leads_id_seq') as lead_id, array_agg(id order by created_at, serial) as enquiry_ids
  from enquiries where lead_id is null
  group by spam_reason, coalesce(phone, lower(email)), split_part(lower(name), ' ', 1)
  having bool_or(exists (select from lead_history where enquiry_id = enquiries.id and lead_id is null));

  insert into leads (id, is_spam, name, phone, email, contacts, topic, source, search, created_at, last_enquiry_at)
  select marked.lead_id, true, first.name, first.phone, first.email,
    array(
      select distinct unnest(array_remove(array[phone, lower(email)], null) || other_contacts)
      from enquiries where id = any(enquiry_ids)
    ),
    first.topic, first.source, search_text(first.name, first.email, first.phone), first.created_at,
    (select max(created_at) from enquiries where id = any(enquiry_ids))
  from marked join enquiries first on first.id = enquiry_ids[1];
  update enquiries set lead_id = marked.lead_id from marked where id = any(enquiry_ids);
  update lead_history set lead_id = marked.lead_id from marked where enquiry_id = any(enquiry_ids) and lead_history.lead_id is null;
  drop table marked;
  delete from lead_history where lead_id is null;
  alter table lead_history alter lead_id set not null;

  with last as (
    select distinct on (lead_id, field) lead_id, field, value, note
    from lead_history, replace(kind, 'reopened', 'status') field
    where lead_id in (select id from leads where is_spam) order by lead_id, field, created_at desc, id desc
  )
  update leads set
    status = coalesce((select replace(value, 'won', 'qualified') from last where lead_id = leads.id and field = 'status'), 'new'),
    lost_reason = (select coalesce(note, 'No reason given') from last where lead_id = leads.id and field = 'status' and value = 'lost'),
    follow_up_at = (select value::timestamptz from last where lead_id = leads.id and field = 'follow-up'),
    do_not_contact = exists (select from last where lead_id = leads.id and field = 'do-not-contact' and value = 'true'),
    assignee_id = (
      select accounts.id from last join accounts on username = value and role <> 'editor'
      where lead_id = leads.id and field = 'assignee'
    ),
    first_contact_at = (
      select min(created_at) from lead_history where lead_id = leads.id
        and (kind = 'contact' or kind = 'status' and value not in ('new', 'lost') and detail is distinct from 'imported')
    )
  where is_spam;

  drop index spam_newest, spam_search, spam_phone, spam_email;
  create index spam_newest on enquiries (created_at, serial) where spam_reason is not null;
  create index spam_phone on enquiries (phone) where spam_reason is not null;
  create index spam_email on enquiries (lower(email)) where spam_reason is not null;
  create index spam_search on enquiries using gin (search_text(name, email, phone) gin_trgm_ops)
    with (gin_pending_list_limit = 128) where spam_reason is not null;
`;

/** A lead that was merged away used to be deleted. An empty row keeps links to it working, and stays merged. */
const MERGES = `
  insert into leads (id, merged_into, name, source, search)
  select distinct on (value) value::int, lead_id, '', '', '' from lead_history where kind = 'merged' order by value, id desc
  on conflict (id) do nothing;
  create index leads_merged on leads (merged_into) where merged_into is not null;

  drop index leads_newest, leads_status, leads_assigned, leads_due;
  create index leads_newest on leads (last_enquiry_at, id) where merged_into is null and not is_spam;
  create index leads_status on leads (status, last_enquiry_at, id) where merged_into is null and not is_spam;
  create index leads_assigned on leads (assignee_id, last_enquiry_at, id) where assignee_id is not null;
  create index leads_due on leads (follow_up_at, id)
    where follow_up_at is not null and merged_into is null and not is_spam and not do_not_contact;

  create or replace function tally_lead() returns trigger language plpgsql as $$
  begin
    insert into lead_tallies
    select name, change from (values
      (old.status, -1, old.merged_into, old.is_spam), ('assignee:' || old.assignee_id, -1, old.merged_into, old.is_spam),
      (new.status, 1, new.merged_into, new.is_spam), ('assignee:' || new.assignee_id, 1, new.merged_into, new.is_spam)
    ) as tally (name, change, merged_into, is_spam) where name is not null and merged_into is null and not is_spam;
    return null;
  end $$;
  create trigger tally after insert or delete on leads for each row execute function tally_lead();
  create trigger tally_changed after update of status, assignee_id, merged_into, is_spam on leads for each row
    when ((old.status, old.assignee_id, old.merged_into, old.is_spam) is distinct from (new.status, new.assignee_id, new.merged_into, new.is_spam))
    execute function tally_lead();
`;

const CONTACTS = String.raw`
  update leads set contacts = array(select one from unnest(contacts) one where one !~ filler)
  from concat_ws('|',
    '^\+91(?:(\d)\1{9}|1234567890)$',
    '^(?:(?:no|not)[._-]?(?:e?-?mail(?:id)?|id|reply|available|given|provided)|no|n\.?a|nil|none|null|dummy|unknown|placeholder)@',
    '^(test|abc|xyz|x+)@(?:\2|abc|xyz)\.'
  ) filler
  where exists (select from unnest(contacts) one where one ~ filler);

  update leads set added_contacts = typed.contacts
  from (
    select id, array_agg(one) as contacts from leads, unnest(contacts) one
    where one is distinct from phone and one is distinct from lower(email) and not exists (
      select from enquiries where lead_id = leads.id and (one in (phone, lower(email)) or one = any(other_contacts))
    )
    group by id
  ) typed where typed.id = leads.id;

  update leads set opted_out = true where do_not_contact;
  create index leads_opted_out on leads using gin (contacts) with (fastupdate = off) where opted_out;
  update leads set do_not_contact = true
  where not do_not_contact and id in (select near.id from leads asker join leads near on near.contacts && asker.contacts where asker.opted_out);

  -- Do-not-contact holds for every lead that shares a phone or an email with someone who has opted out.
  create function spread_do_not_contact() returns trigger language plpgsql as $$
  begin
    update leads set do_not_contact = not do_not_contact
    where (id = new.id or contacts && (old.contacts || new.contacts)) and merged_into is null
      and do_not_contact <> (opted_out or exists (
        select from leads asker where asker.opted_out and asker.merged_into is null and asker.contacts && leads.contacts
      ));
    return null;
  end $$;
  create trigger opted_out_added after insert on leads
    for each row when (new.opted_out) execute function spread_do_not_contact();
  create trigger opted_out_changed after update of opted_out, contacts, merged_into on leads for each row
    when ((old.opted_out, old.contacts, old.merged_into) is distinct from (new.opted_out, new.contacts, new.merged_into))
    execute function spread_do_not_contact();
  create trigger opted_out_removed after delete on leads
    for each row when (old.opted_out) execute function spread_do_not_contact();
`;

export const linksAndMarks = SPAM + MERGES + CONTACTS;
