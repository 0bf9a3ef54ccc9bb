/** A lead is found by at most so many characters, besides its names, phones and emails. */
export const MOST_SEARCHED = 50_000;

/** What follows from a lead's rows. The intake adds to both without reading the rest. */
export const SUMMARY_RULES = `
  -- The one that staff chose, or else the latest that an enquiry names. Its own enquiries come before a merged lead's.
  create or replace function company_of(its_id integer, chosen text) returns text language plpgsql stable as $$
  begin
    if chosen is not null then return nullif(chosen, ''); end if;
    return (
      select company from enquiries, company_in(extra) company where lead_id = its_id and company is not null
      order by merged_from is not null, created_at desc, serial desc limit 1
    );
  end $$;

  -- The caller holds the leads. Where there is too much to search, the oldest answers are left out first.
  create or replace function summarise_search(ids integer[]) returns void language plpgsql as $$
  begin
    update leads set company = company_of(id, chosen_company), search = (
      select string_agg(words, ' ' order by place, words) from (
        select rtrim(words) as words, min(place) as place from (
          select search_text(leads.name, leads.email, leads.phone), 0
          union all select search_text(name, email, phone), 1 from enquiries where lead_id = leads.id
          union all select search_text(name, email, phone), 1 from leads merged where merged_into = leads.id
          union all select one, 2 from unnest(contacts) one where one is distinct from phone and one is distinct from lower(email)
        ) given (words, place) group by 1
      ) distinct_words
    ) || left(concat(
      searched(nullif(chosen_company, '')),
      (select string_agg(searched(name) || searched(phone) || searched(email), '') from lead_people where lead_id = leads.id),
      (select string_agg(searched(tag), '') from lead_tags where lead_id = leads.id and not is_removed),
      (select string_agg(searched(note), '' order by id desc) from lead_history where lead_id = leads.id and kind = 'note' and message_id is null),
      (select string_agg(searched_answers(message, extra), '' order by serial desc) from enquiries where lead_id = leads.id)
    ), ${MOST_SEARCHED})
    where id = any(ids);
  end $$;
`;
