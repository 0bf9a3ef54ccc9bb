/**
 * How an enquiry is stored and finds its lead. These are functions because Postgres keeps their plans, and because
 * all the steps then take one round trip. `sent` is a row of `enquiries` that need not be stored yet, and has a
 * `created_at` only if it was not sent just now.
 */
export const intake = `
  -- Holds off, until the transaction ends, every other that has this phone or email, on any replica. Two enquiries
  -- of one person, sent at once, then make one lead. Phone before email, always, so none can deadlock.
  create function lock_contact(phone text, email text) returns void language plpgsql as $$
  begin
    perform pg_advisory_xact_lock(1, hashtext(phone)), pg_advisory_xact_lock(2, hashtext(lower(email)));
  end $$;

  -- The newest lead with the phone, else the newest with the email, whether an enquiry gave it or staff typed it in.
  create function newest_lead(its_phone text, its_email text) returns integer language plpgsql stable as $$
  begin
    -- As arrays, because for a bare max() Postgres would walk the index of all leads from its end.
    return coalesce(
      (select max(id) from unnest(array(
        select lead_id from enquiries where phone = its_phone
        union all select id from leads where corrected and phone = its_phone
      )) id),
      (select max(id) from unnest(array(
        select lead_id from enquiries where lower(email) = lower(its_email)
        union all select id from leads where corrected and lower(email) = lower(its_email)
      )) id)
    );
  end $$;

  create function create_lead(sent enquiries, out new_id integer) language plpgsql as $$
  begin
    insert into leads (name, phone, email, topic, source, search, last_enquiry_at, created_at)
    values (
      sent.name, sent.phone, sent.email, sent.topic, sent.source, search_text(sent.name, sent.email, sent.phone),
      coalesce(sent.created_at, now()), coalesce(sent.created_at, now())
    )
    returning id into new_id;
  end $$;

  -- The id of the person's lead, which is made or reopened if need be. Call lock_contact first.
  create function join_lead(sent enquiries) returns integer language plpgsql as $$
  declare
    sent_at timestamptz(3) := coalesce(sent.created_at, now());
    words text := search_text(sent.name, sent.email, sent.phone);
    known_id integer := newest_lead(sent.phone, sent.email);
    known leads;
  begin
    if known_id is null then return create_lead(sent); end if;
    update leads set
      phone = coalesce(phone, sent.phone),
      email = coalesce(email, sent.email),
      topic = case when sent_at < last_enquiry_at then coalesce(topic, sent.topic) else coalesce(sent.topic, topic) end,
      source = case when sent_at < created_at then sent.source else source end,
      search = case when strpos(search, words) > 0 then search else search || ' ' || words end,
      last_enquiry_at = greatest(last_enquiry_at, sent_at),
      created_at = least(created_at, sent_at)
    where id = known_id
    returning * into known;
    -- Staff have merged or erased it this very moment.
    if not found then return join_lead(sent); end if;

    -- An enquiry from before the lead was closed is no reason to open it again.
    if known.status in ('won', 'lost') and (sent.created_at is null or (
      known.last_enquiry_at <= sent_at
      and not exists (select from lead_events where lead_id = known_id and kind = 'status' and created_at > sent_at)
    )) then
      update leads set status = 'new', lost_reason = null where id = known_id;
      insert into lead_events (lead_id, kind) values (known_id, 'reopened');
    end if;
    return known_id;
  end $$;

  -- A repeat is the same content, sent before with the same key or, without one, in the last ten minutes.
  create function store_enquiry(sent enquiries, out id uuid, out lead_id integer, out is_repeat boolean)
  language plpgsql
  -- A plan that was made while the tables were tiny is kept while a rush fills them.
  set enable_seqscan = off as $$
  begin
    perform lock_contact(sent.phone, sent.email);
    select earlier.id, earlier.lead_id into id, lead_id from enquiries earlier
    where fingerprint = sent.fingerprint
      and case when sent.key is null then created_at > now() - interval '10 minutes' else key = sent.key end
    order by serial desc limit 1;
    is_repeat := found;
    if is_repeat then return; end if;

    if sent.spam_reason is null then lead_id := join_lead(sent); end if;
    insert into enquiries (
      lead_id, form, name, email, phone, message, topic, interests, page, landing_page, referrer, utm, source,
      offers, notice_version, extra, spam_reason, key, fingerprint, created_at
    ) values (
      lead_id, sent.form, sent.name, sent.email, sent.phone, sent.message, sent.topic, sent.interests, sent.page,
      sent.landing_page, sent.referrer, sent.utm, sent.source, sent.offers, sent.notice_version, sent.extra,
      sent.spam_reason, sent.key, sent.fingerprint, coalesce(sent.created_at, now())
    )
    returning enquiries.id into id;
  end $$;
`;
