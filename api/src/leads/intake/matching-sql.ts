import { FILLER } from '../contacts';

/** What is known already of an enquiry and its person. `sent` is a row of `enquiries` that need not be stored yet. */
export const MATCHING_RULES = `
  create or replace function without_fillers(contacts text[]) returns text[] language plpgsql immutable as $$
  declare
    contact text;
  begin
    contacts := array_remove(contacts, null);
    foreach contact in array contacts loop
      if contact ~ '${FILLER}' then contacts := array_remove(contacts, contact); end if;
    end loop;
    return contacts;
  end $$;

  -- A lead is found by these: phones in E.164, and emails in lower case.
  create or replace function contacts_of(sent enquiries) returns text[] language sql immutable as $$
    select without_fillers(array[sent.phone, lower(sent.email)] || sent.other_contacts)
  $$;

  -- An enquiry joins a lead that has its email, or its phone under a name that could be the same person's. A second
  -- number may be an office's or a family's, so it counts only with the same first name; and a phone that a whole
  -- class shares, only with the whole name. Comparing names is slow, so only the newest 200 with the phone are asked.
  create or replace function find_lead(sent enquiries, highest_id integer, needs_whole_name boolean)
  returns integer language plpgsql stable as $$
  declare
    given text[] := contacts_of(sent);
  begin
    return (
      select (near).id from (
        select leads as near, coalesce(lower(sent.email) = any(given) and lower(sent.email) = any(contacts), false) as has_email,
          coalesce(sent.phone = any(given) and sent.phone = any(contacts), false) as has_phone
        from leads where contacts && given and merged_into is null and not is_spam and (highest_id is null or id + 0 <= highest_id)
        order by has_email desc, id + 0 desc limit 200
      ) candidates, lead_likeness(sent.name, near) likeness
      where has_email or likeness >= case when needs_whole_name then 3 when has_phone then 1 else 2 end
      order by likeness >= 2 and has_phone desc, has_email desc, has_phone desc, likeness desc, (near).id desc
      limit 1
    );
  end $$;

  -- The stored enquiry that this one repeats. An id settles it. Otherwise it is one with the same content: under the
  -- same key, or in a file at the same time or at none, or else in the last ten minutes.
  create or replace function find_repeat(sent enquiries, out earlier_id uuid, out its_lead integer) language plpgsql stable as $$
  begin
    if sent.id is not null then
      select id into earlier_id from enquiries where id = sent.id;
    end if;
    if earlier_id is null and sent.outside_id is not null then
      select id into earlier_id from enquiries where outside_id = sent.outside_id;
    elsif sent.id is null then
      select id into earlier_id from enquiries
      where fingerprint = sent.fingerprint and case
        when sent.key is not null then key = sent.key
        when sent.channel = 'import' then coalesce(created_at = sent.created_at, true)
        else created_at > now() - interval '10 minutes'
      end
      order by serial desc limit 1;
    end if;
    if earlier_id is not null then
      select lead_id into its_lead from enquiries where id = earlier_id and spam_reason is null;
    end if;
  end $$;

  -- Of a phone, an email, or what tells a sender's repeat. The key keeps it from being matched with another site's.
  create or replace function opt_out_digest(words text) returns text language sql stable as $$
    select encode(sha256(convert_to(value || words, 'UTF8')), 'hex') from secrets where name = 'opt-outs'
  $$;

  -- Whether an enquiry would bring back someone who said no and was erased. Their own new enquiry may. A file's row may
  -- not, unless they are a lead again under that phone or email; nor may what a sender has sent before, or dates from
  -- before the erasure.
  create or replace function is_opted_out(sent enquiries) returns boolean language plpgsql stable as $$
  declare
    is_row boolean := sent.import_id is not null or sent.channel = 'import';
    left_at timestamptz;
    refused text[];
  begin
    if not is_row and sent.channel in ('form', 'walk-in') then return false; end if;
    if not exists (select from erased_opt_outs) then return false; end if;
    perform from erased_opt_outs where digest = opt_out_digest(coalesce(sent.outside_id, sent.fingerprint));
    if found then return true; end if;
    select max(erased_at), array_agg(contact) into left_at, refused
    from unnest(contacts_of(sent)) contact join erased_opt_outs on digest = opt_out_digest(contact);
    if left_at is null or not (is_row or coalesce(sent.created_at < left_at, false)) then return false; end if;
    return not exists (select from leads where id = (select find_lead(sent, null, false)) and contacts && refused);
  end $$;
`;
