/**
 * Whose an enquiry is, and what it does to that lead. These are SQL functions because Postgres keeps their plans,
 * and because all the steps then take one round trip. `sent` is a row of `enquiries` that need not be stored yet.
 */
export const INTAKE_RULES = `
  -- A lead is found by these: phones in E.164, and emails in lower case.
  create or replace function contacts_of(sent enquiries) returns text[] language sql immutable as $$
    select array_remove(array[sent.phone, lower(sent.email)], null) || sent.other_contacts
  $$;

  -- The phone decides first. Among the leads that share it, a matching email wins, then a name, and then the newest.
  -- A second number alone may be an office's or a family's, so it counts only with the same first name.
  create or replace function find_lead(sent enquiries, highest_id integer) returns integer language plpgsql stable as $$
  declare
    given text[] := contacts_of(sent);
    its_name text;
  begin
    if highest_id = 0 then return null; end if;
    -- Most people are new, and this is several times quicker than the choice below.
    perform from leads where contacts && given;
    if not found then return null; end if;
    its_name := search_text(sent.name, null, null);
    return (
      select id from leads, lateral (
        select max((known = its_name)::int + (split_part(known, ' ', 1) = split_part(its_name, ' ', 1))::int) as likeness
        from (select leads.name union all select name from enquiries where lead_id = leads.id) names (name),
          search_text(names.name, null, null) known
      ) named
      where contacts && given and (highest_id is null or id + 0 <= highest_id)
        and (sent.phone = any(contacts) or lower(sent.email) = any(contacts) or likeness > 0)
      order by
        coalesce(sent.phone = any(contacts), false) desc,
        coalesce(lower(sent.email) = any(contacts), false) desc,
        likeness desc,
        id desc
      limit 1
    );
  end $$;

  -- \`given\` is what is known of the lead besides its enquiry, as in a spreadsheet.
  create or replace function begin_lead(sent enquiries, given leads, out new_id integer) language plpgsql as $$
  begin
    given.search := search_text(sent.name, sent.email, sent.phone);
    given.contacts := contacts_of(sent);
    given.removed_contacts := coalesce(given.removed_contacts, '{}');
    if given.name is null or (given.name, given.phone, given.email) is not distinct from (sent.name, sent.phone, sent.email) then
      given.name := sent.name; given.phone := sent.phone; given.email := sent.email;
    else
      given.search := search_text(given.name, given.email, given.phone) || ' ' || given.search;
      given.contacts := array(select unnest(array_remove(array[given.phone, lower(given.email)], null)) union select unnest(given.contacts));
    end if;
    if given.removed_contacts <> '{}' then
      given.contacts := array(select unnest(given.contacts) except select unnest(given.removed_contacts));
    end if;
    given.search := rtrim(given.search || ' ' || array_to_string(sent.other_contacts, ' '));
    insert into leads (
      name, phone, email, contacts, removed_contacts, corrected, search, topic, source, status, lost_reason,
      assignee_id, follow_up_at, do_not_contact, first_contact_at, won_at, last_enquiry_at, created_at
    ) values (
      given.name, given.phone, given.email, given.contacts, given.removed_contacts, coalesce(given.corrected, false),
      given.search, sent.topic, sent.source,
      coalesce(given.status, 'new'), given.lost_reason, given.assignee_id,
      case when given.status in ('won', 'lost') or given.do_not_contact then null else given.follow_up_at end,
      coalesce(given.do_not_contact, false), given.first_contact_at,
      coalesce(given.won_at, case when given.status = 'won' then sent.created_at end), sent.created_at, sent.created_at
    )
    returning id into new_id;
  end $$;

  -- An imported lead begins with a state that no event explains. This writes those events, so that they can be undone.
  create or replace function complete_history(lead leads) returns void language plpgsql as $$
  begin
    insert into lead_events (lead_id, kind, value, note, detail, created_at)
    select lead.id, state.kind, state.value, state.note, 'imported',
      case when state.value = 'won' then coalesce(lead.won_at, lead.created_at) else lead.created_at end
    from (values
      ('status', nullif(lead.status, 'new'), lead.lost_reason),
      ('assignee', (select username from accounts where id = lead.assignee_id), null),
      ('follow-up', to_char(lead.follow_up_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'), null),
      ('do-not-contact', nullif(lead.do_not_contact::text, 'false'), null)
    ) state (kind, value, note)
    where state.value is not null and not exists (select from lead_events where lead_id = lead.id and kind = state.kind);
  end $$;

  -- Adds a stored enquiry to a lead, and says whether that reopened it. Unless \`reopens\` says otherwise, one from
  -- before the lead was closed does not. What staff removed from the lead is never put back.
  create or replace function join_lead(sent enquiries, known leads, reopens boolean) returns boolean language plpgsql as $$
  declare
    words text := rtrim(search_text(sent.name, sent.email, sent.phone) || ' ' || array_to_string(sent.other_contacts, ' '));
  begin
    if known.status not in ('won', 'lost') then
      reopens := false;
    elsif reopens is null then
      reopens := known.last_enquiry_at <= sent.created_at and coalesce(known.won_at <= sent.created_at, true)
        and not exists (select from lead_events where lead_id = known.id and kind = 'status' and created_at > sent.created_at);
    end if;
    if reopens then
      perform complete_history(known);
      insert into lead_events (lead_id, kind, enquiry_id) values (known.id, 'reopened', sent.id);
      update leads set status = 'new', lost_reason = null where id = known.id;
    end if;
    update leads set
      phone = coalesce(phone, case when sent.phone <> all(removed_contacts) then sent.phone end),
      email = coalesce(email, case when lower(sent.email) <> all(removed_contacts) then sent.email end),
      contacts = contacts || array(select unnest(contacts_of(sent)) except select unnest(contacts || removed_contacts)),
      topic = case when sent.created_at < last_enquiry_at then coalesce(topic, sent.topic) else coalesce(sent.topic, topic) end,
      source = case when sent.created_at < created_at then sent.source else source end,
      search = case when strpos(search || ' ', words || ' ') > 0 then search else search || ' ' || words end,
      last_enquiry_at = greatest(last_enquiry_at, sent.created_at),
      created_at = least(created_at, sent.created_at)
    where id = known.id;
    return reopens;
  end $$;

  -- The stored enquiry that this one repeats. An id settles it. Otherwise it is one with the same content: under the
  -- same key, or in a file at the same time or at none, or else in the last ten minutes.
  create or replace function find_repeat(sent enquiries, out earlier_id uuid, out its_lead integer) language plpgsql stable as $$
  begin
    if sent.id is not null then
      select id, lead_id into earlier_id, its_lead from enquiries where id = sent.id;
    end if;
    if earlier_id is null and sent.outside_id is not null then
      select id, lead_id into earlier_id, its_lead from enquiries where outside_id = sent.outside_id;
    elsif sent.id is null then
      select id, lead_id into earlier_id, its_lead from enquiries
      where fingerprint = sent.fingerprint and case
        when sent.key is not null then key = sent.key
        when sent.channel = 'import' then coalesce(created_at = sent.created_at, true)
        else created_at > now() - interval '10 minutes'
      end
      order by serial desc limit 1;
    end if;
  end $$;

  -- Of a phone, an email, or what tells a sender's repeat. The key keeps it from being matched with another site's.
  create or replace function opt_out_digest(words text) returns text language sql stable as $$
    select encode(sha256(convert_to(value || words, 'UTF8')), 'hex') from secrets where name = 'opt-outs'
  $$;

  -- Whether an enquiry would bring back someone who said no and was erased. Their own new enquiry may. A file's row may
  -- not, unless they are a lead again; nor may what a sender has sent before, or dates from before the erasure.
  create or replace function is_opted_out(sent enquiries) returns boolean language plpgsql stable as $$
  declare
    is_row boolean := sent.import_id is not null or sent.channel = 'import';
    left_at timestamptz;
  begin
    if not is_row and sent.channel in ('form', 'walk-in') or not exists (select from erased_opt_outs) then return false; end if;
    perform from erased_opt_outs where digest = opt_out_digest(coalesce(sent.outside_id, sent.fingerprint));
    if found then return true; end if;
    select max(erased_at) into left_at from erased_opt_outs
    where digest = any(array(select opt_out_digest(unnest(contacts_of(sent)))));
    return left_at is not null and (is_row or coalesce(sent.created_at < left_at, false)) and find_lead(sent, null) is null;
  end $$;

  -- Until the transaction ends, no enquiry is taken on any replica. For whatever moves enquiries between leads.
  create or replace function pause_intake() returns void language sql as $$ select pg_advisory_xact_lock(1, 0) $$;

  create or replace function take_enquiries(arrivals json) returns table (id uuid, lead_id integer, outcome text)
  language plpgsql
  -- A plan that was made while the tables were tiny is kept while a rush fills them.
  set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
  declare
    is_alone boolean := json_array_length(arrivals) = 1;
    arrival record;
    earlier record;
    sent enquiries;
    known leads;
  begin
    if not is_alone then perform pause_intake(); end if;
    for arrival in
      select * from json_to_recordset(arrivals)
        as (enquiry enquiries, begins leads, joins uuid, among_leads_up_to integer, reopens boolean, is_news boolean)
    loop
      sent := arrival.enquiry;
      -- Two enquiries of one person, sent at once, take turns and make one lead. In order, so that none can deadlock.
      if is_alone then
        perform pg_advisory_xact_lock_shared(1, 0);
        perform pg_advisory_xact_lock(2, hash) from (select hashtext(unnest(contacts_of(sent))) as hash order by 1) locks;
      end if;
      earlier := find_repeat(sent);
      if earlier.earlier_id is not null then
        id := earlier.earlier_id;
        lead_id := earlier.its_lead;
        outcome := 'repeat';
        return next;
        continue;
      end if;

      if is_opted_out(sent) then
        id := coalesce(sent.id, gen_random_uuid());
        lead_id := null;
        outcome := 'opted-out';
        return next;
        continue;
      end if;

      if sent.created_at is null then arrival.reopens := coalesce(arrival.reopens, true); end if;
      sent.created_at := coalesce(sent.created_at, now());
      sent.id := coalesce(sent.id, gen_random_uuid());
      sent.serial := nextval('enquiries_serial_seq');
      sent.lead_id := null;
      outcome := 'spam';
      if sent.spam_reason is null then
        if arrival.joins is not null then
          sent.lead_id := (select other.lead_id from enquiries other where other.id = arrival.joins);
        end if;
        sent.lead_id := coalesce(sent.lead_id, find_lead(sent, arrival.among_leads_up_to));
        outcome := case when sent.lead_id is null then 'began' else 'joined' end;
        if outcome = 'began' then
          sent.lead_id := begin_lead(sent, arrival.begins);
        else
          select * into known from leads where leads.id = sent.lead_id for no key update;
        end if;
      end if;
      insert into enquiries values (sent.*);
      if outcome = 'joined' then
        if join_lead(sent, known, arrival.reopens) then outcome := 'reopened'; end if;
      end if;

      id := sent.id;
      lead_id := sent.lead_id;
      if arrival.is_news and outcome <> 'spam' then
        insert into outbox (name, data) values (
          'enquiry-received',
          jsonb_build_object('enquiryId', id, 'leadId', lead_id, 'channel', sent.channel, 'outcome', outcome)
        );
      end if;
      return next;
    end loop;
  end $$;
`;
