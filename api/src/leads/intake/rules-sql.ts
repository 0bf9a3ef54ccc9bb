import { CATALOGUE_VIEW } from '@parkota/api-contract/rules/enquiry';
import { MOST_SEARCHED } from '../summary-sql';

/**
 * How an enquiry is stored, and what it does to its lead. These are SQL functions because Postgres keeps their plans,
 * and because all the steps then take one round trip. `sent` is a row of `enquiries` that need not be stored yet.
 */
export const INTAKE_RULES = `
  -- \`given\` is what is known of the lead besides its enquiry, as in a spreadsheet. A name stands for all three details.
  create or replace function begin_lead(sent enquiries, given leads, out new_id integer) language plpgsql as $$
  begin
    given.search := search_text(sent.name, sent.email, sent.phone);
    given.contacts := coalesce(given.contacts, contacts_of(sent));
    given.added_contacts := coalesce(given.added_contacts, '{}');
    given.removed_contacts := coalesce(given.removed_contacts, '{}');
    if given.name is null then
      given.name := sent.name; given.phone := sent.phone; given.email := sent.email;
    else
      given.search := search_text(given.name, given.email, given.phone) || ' ' || given.search;
      given.contacts := array(
        select one from unnest(without_fillers(array[given.phone, lower(given.email)] || given.added_contacts) || given.contacts)
          with ordinality known (one, place)
        where one <> all(given.removed_contacts) group by one order by min(place)
      );
    end if;
    given.company := company_in(sent.extra);
    given.chosen_company := nullif(given.chosen_company, coalesce(given.company, ''));
    given.company := nullif(coalesce(given.chosen_company, given.company), '');
    insert into leads (
      company, chosen_company, expected_value,
      name, phone, email, contacts, added_contacts, removed_contacts, search, topic, source, status, lost_reason,
      assignee_id, follow_up_at, opted_out, do_not_contact, first_contact_at, last_enquiry_at, created_at, chosen_language,
      asked_at, is_follow_up_stale
    ) values (
      given.company, given.chosen_company, given.expected_value,
      given.name, given.phone, given.email, given.contacts, given.added_contacts, given.removed_contacts,
      rtrim(given.search || ' ' || array_to_string(sent.other_contacts || given.added_contacts, ' '))
        || searched(nullif(given.chosen_company, '')) || searched_answers(sent.message, sent.extra),
      sent.topic, sent.source,
      coalesce(given.status, 'new'), given.lost_reason, given.assignee_id, given.follow_up_at,
      coalesce(given.opted_out, false), coalesce(given.opted_out or given.do_not_contact, false), given.first_contact_at,
      sent.created_at, sent.created_at, given.chosen_language,
      case when sent.channel <> 'import' then sent.created_at end, is_stale_in_file(given.follow_up_at)
    )
    returning id into new_id;
    -- As of the enquiry's own time, so that this goes along if the enquiry is moved out.
    if given.status <> 'new' or num_nonnulls(
      given.assignee_id, given.follow_up_at, given.first_contact_at, given.chosen_company, given.expected_value
    ) > 0 then
      insert into lead_changes (lead_id, field, before, after, cause, import_id, created_at)
      select new_id, field, case field when 'status' then '"new"' else 'null' end::jsonb, after, 'file', sent.import_id, sent.created_at
      from (values
        ('status', to_jsonb(nullif(given.status, 'new'))), ('lost_reason', to_jsonb(given.lost_reason)),
        ('assignee_id', to_jsonb(given.assignee_id)), ('follow_up_at', to_jsonb(given.follow_up_at)),
        ('first_contact_at', to_jsonb(given.first_contact_at)), ('chosen_company', to_jsonb(given.chosen_company)),
        ('expected_value', to_jsonb(given.expected_value))
      ) state (field, after) where after is not null;
    end if;
  end $$;

  -- Adds a stored enquiry to a lead. It fills in the details that the lead lacks, but never one that staff removed.
  create or replace function join_lead(sent enquiries, known leads) returns void language plpgsql as $$
  declare
    words text := rtrim(search_text(sent.name, sent.email, sent.phone) || ' ' || array_to_string(sent.other_contacts, ' '));
    answers text := searched_answers(sent.message, sent.extra);
    filled jsonb := jsonb_strip_nulls(jsonb_build_object(
      'name', case when known.name <> sent.name and name_words(known.name) = '{}' and name_words(sent.name) <> '{}' then sent.name end,
      'phone', case when known.phone is null and sent.phone <> all(known.removed_contacts) then sent.phone end,
      'email', case when known.email is null and lower(sent.email) <> all(known.removed_contacts) then sent.email end
    ));
  begin
    if filled <> '{}' then
      perform change_lead(known.id, filled, case when sent.import_id is null then 'enquiry' else 'file' end, sent.id, sent.import_id, null);
    end if;
    update leads set
      contacts = contacts || array(select one from unnest(contacts_of(sent)) one where one <> all(contacts || removed_contacts)),
      topic = case when sent.created_at < last_enquiry_at then coalesce(topic, sent.topic) else coalesce(sent.topic, topic) end,
      source = case when sent.created_at < created_at then sent.source else source end,
      search = case when strpos(search || ' ', words || ' ') > 0 then search else words || ' ' || search end
        || case when length(search) > ${MOST_SEARCHED} or strpos(search, answers) > 0 then '' else answers end,
      company = case when company_in(sent.extra) is null then company else company_of(id, chosen_company) end,
      last_enquiry_at = greatest(last_enquiry_at, sent.created_at),
      created_at = least(created_at, sent.created_at)
    where id = known.id;
  end $$;

  -- Until the transaction ends, no enquiry is taken on any replica. For whatever moves enquiries between leads.
  create or replace function pause_intake() returns void language sql as $$ select pg_advisory_xact_lock(1, 0) $$;

  -- Waits for whoever has paused the intake, and keeps them waiting in turn. Single enquiries go on.
  create or replace function keep_leads_in_place() returns void language sql as $$ select pg_advisory_xact_lock_shared(1, 0) $$;

  create or replace function take_enquiries(arrivals json)
  returns table (id uuid, lead_id integer, outcome text, shares_contact boolean)
  language plpgsql
  -- A plan that was made while the tables were tiny is kept while a rush fills them.
  set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
  declare
    is_alone boolean := json_array_length(arrivals) = 1;
    arrival record;
    earlier record;
    sent enquiries;
    known leads;
    given text[];
    is_known boolean;
    counsellor integer;
  begin
    if not is_alone then perform pause_intake(); end if;
    for arrival in
      select * from json_to_recordset(arrivals) as (
        enquiry enquiries, begins leads, joins uuid, among_leads_up_to integer, is_stranger boolean, is_new_person boolean,
        needs_whole_name boolean, assignee_id integer, reopens boolean, is_news boolean
      )
    loop
      sent := arrival.enquiry;
      given := contacts_of(sent);
      shares_contact := false;
      -- Two enquiries of one person, sent at once, take turns and make one lead. In order, so that none can deadlock.
      if is_alone then
        perform keep_leads_in_place();
        perform pg_advisory_xact_lock(2, hash) from (select hashtext(unnest(given)) as hash order by 1) locks;
      end if;
      earlier := find_repeat(sent);
      id := coalesce(earlier.earlier_id, sent.id, gen_random_uuid());
      lead_id := earlier.its_lead;
      outcome := case when earlier.earlier_id is not null then 'repeat' when is_opted_out(sent) then 'opted-out' end;
      if outcome is not null then
        return next;
        continue;
      end if;

      arrival.reopens := coalesce(arrival.reopens, sent.created_at is null);
      sent.created_at := coalesce(sent.created_at, now());
      sent.id := id;
      sent.serial := nextval('enquiries_serial_seq');
      sent.lead_id := null;
      outcome := 'spam';
      if sent.spam_reason is null then
        if arrival.joins is not null then
          sent.lead_id := (select other.lead_id from enquiries other where other.id = arrival.joins and spam_reason is null);
        end if;
        -- Most people are new, and this is several times quicker than the questions below.
        is_known := false;
        if sent.lead_id is null and arrival.is_stranger is not true then
          perform from leads where contacts && given;
          is_known := found;
        end if;
        if is_known and arrival.is_new_person is not true then
          sent.lead_id := find_lead(sent, arrival.among_leads_up_to, arrival.needs_whole_name);
        end if;

        outcome := case when sent.lead_id is null then 'began' else 'joined' end;
        if outcome = 'joined' then
          select * into known from leads where leads.id = sent.lead_id for no key update;
        else
          known := arrival.begins;
          known.contacts := given;
          counsellor := null;
          -- Two people on one phone go to one counsellor, and one's do-not-contact holds for both.
          if is_known then
            select bool_or(opted_out), coalesce(bool_or(is_near), false),
              (array_agg(assignee_id order by near.id) filter (where is_near and assignee_id is not null))[1]
            into known.do_not_contact, shares_contact, counsellor
            from leads near, lateral (select not is_spam and near.id <= coalesce(arrival.among_leads_up_to, near.id)) one (is_near)
            where contacts && given and merged_into is null;
          end if;
          counsellor := case when known.assignee_id is null then counsellor end;
          if counsellor is null then known.assignee_id := coalesce(known.assignee_id, arrival.assignee_id); end if;
          sent.lead_id := begin_lead(sent, known);
        end if;
      end if;
      insert into enquiries values (sent.*);

      if outcome = 'joined' then
        perform join_lead(sent, known);
        if arrival.reopens and known.status in ('won', 'lost') then
          perform reopen_lead(known.id, sent.id, null);
          outcome := 'reopened';
        elsif sent.channel <> 'import' and sent.form <> '${CATALOGUE_VIEW}' and known.asked_at is null then
          perform change_lead(known.id, jsonb_build_object('asked_at', sent.created_at), 'enquiry', sent.id, null, null);
        end if;
      elsif outcome = 'began' and counsellor is not null then
        perform change_lead(sent.lead_id, jsonb_build_object('assignee_id', counsellor), 'rule', sent.id, null, null);
        insert into lead_history (lead_id, enquiry_id, kind, detail, value)
        select sent.lead_id, sent.id, 'assignee', 'shared-phone', username from accounts where accounts.id = counsellor;
      end if;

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
