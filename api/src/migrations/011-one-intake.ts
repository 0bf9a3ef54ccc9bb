export const oneIntake = `
  -- The rules now stand beside their code, and are put in place at each start: see routines.ts.
  drop function store_enquiry, join_lead, create_lead, newest_lead, lock_contact;

  -- What a search compares: text in lower case, without the differences that keyboards make and readers do not see.
  -- Curly quotes and dashes become plain ones, chandrabindu the dot, and the nukta and invisible marks go.
  create function fold_text(words text) returns text language plpgsql immutable as $$
  begin
    if octet_length(words) = length(words) then return lower(words); end if;
    return lower(translate(
      normalize(words, nfkc),
      '\u2018\u2019\u02BC\u201C\u201D\u2010\u2013\u2014\u0901\u093C\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF',
      '''''''""---\u0902'
    ));
  end $$;
  create or replace function search_text(name text, email text, phone text) returns text language sql immutable
    return fold_text(regexp_replace(name, '[[:space:]\u00A0]+', ' ', 'g') || ' ' || coalesce(email, '') || ' ' || coalesce(phone, ''));
  reindex index spam_search;

  alter table enquiries
    add channel text not null default 'form',
    add outside_id text,
    add import_id uuid,
    add added_by integer references accounts on delete set null,
    add other_contacts text[] not null default '{}',
    -- Unlike jsonb, this keeps a form's answers in the order of its questions.
    alter extra type json;
  update enquiries set channel = form where form in ('walk-in', 'import');
  create unique index enquiries_outside_id on enquiries (outside_id) where outside_id is not null;
  create index enquiries_import on enquiries (import_id) where import_id is not null;

  alter table leads
    add contacts text[] not null default '{}',
    add removed_contacts text[] not null default '{}';
  with given as (
    select lead_id,
      array_agg(phone order by created_at, serial) filter (where phone is not null) as phones,
      array_agg(lower(email) order by created_at, serial) filter (where email is not null) as emails
    from enquiries group by lead_id
  ), sorted as (
    select id, array[phone, lower(email)] || phones || emails as known,
      -- What staff corrected was the first that was given.
      array_remove(array[
        case when corrected and (changed like '%phone%' or merges = 0) then nullif(phones[1], phone) end,
        case when corrected and (changed like '%email%' or merges = 0) then nullif(emails[1], lower(email)) end
      ], null) as removed
    from leads left join given on lead_id = id, lateral (
      select string_agg(value, ' ') filter (where kind = 'corrected') as changed, count(*) filter (where kind = 'merged') as merges
      from lead_events where lead_id = leads.id
    ) history
  )
  update leads set
    search = fold_text(search),
    removed_contacts = removed,
    contacts = array(select distinct one from unnest(known) one where one is not null and one <> all(removed))
  from sorted where sorted.id = leads.id;
  create index leads_contacts on leads using gin (contacts) with (fastupdate = off);
  drop index leads_corrected_phone, leads_corrected_email, enquiries_phone, enquiries_email;
  create index spam_phone on enquiries (phone) where lead_id is null;
  create index spam_email on enquiries (lower(email)) where lead_id is null;

  alter table lead_events
    -- Without a lead, it waits with its enquiry under Spam.
    alter lead_id drop not null,
    add enquiry_id uuid references enquiries on delete cascade,
    add author_id integer references accounts on delete set null,
    add detail text;
  update lead_events set author_id = accounts.id from accounts
  where username = author and accounts.created_at <= lead_events.created_at;
  -- An enquiry and what it caused were stored in one transaction, and so bear the same time.
  update lead_events set enquiry_id = enquiries.id from enquiries
  where enquiries.lead_id = lead_events.lead_id and enquiries.created_at = lead_events.created_at
    and (kind = 'reopened' or (channel = 'walk-in' and kind in ('status', 'assignee')));
  create index lead_events_enquiry on lead_events (enquiry_id) where enquiry_id is not null;
  create index lead_events_merged on lead_events (value) where kind = 'merged';

  -- Someone who is removed, or made an editor, can no longer open a lead.
  create function release_leads() returns trigger language plpgsql as $$
  begin
    with released as (update leads set assignee_id = null where assignee_id = old.id returning id)
    insert into lead_events (lead_id, kind, detail, note)
    select id, 'assignee', 'left', old.username || case tg_op when 'DELETE' then ' was removed from the staff.' else ' became an editor.' end
    from released;
    return coalesce(new, old);
  end $$;
  create trigger removed before delete on accounts for each row execute function release_leads();
  create trigger made_editor before update of role on accounts
    for each row when (new.role = 'editor') execute function release_leads();

  create table events (
    id bigint generated by default as identity primary key,
    name text not null,
    data jsonb not null,
    failures integer not null default 0,
    due_at timestamptz(3) not null default now()
  );
`;
