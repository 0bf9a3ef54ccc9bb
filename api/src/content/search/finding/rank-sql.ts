/**
 * `search_site` ranks a bounded number of candidates, so a word that is in every post costs little more than a rare
 * one. They are found by `wanted`, and by `some` too where an entry may lack a word. Each of `readings` is one way to
 * match a term; an entry must match `fewest` of the terms that are needed, and its best reading of each counts.
 * `+ '0'` and `|| ''` change nothing, but keep Postgres from an index that would lead it through every post.
 */
export const SEARCH_RANKING = `
  create or replace function search_neighbours(words text[])
  returns table (typed text, word text, uses integer, sounds_alike boolean, consonants integer, is_typed_on_page boolean)
  -- Two swapped letters leave a short word few of its trigrams.
  language plpgsql stable set enable_seqscan = off as $$ begin
    perform set_config('pg_trgm.similarity_threshold', '0.24', true);
    return query
    select given, near.word::text, near.uses, near.sound = spoken and length(spoken) > 1, length(near.sound), page.is_found
    from unnest(words) given, search_sound(given) spoken, search_stem(given) root, lateral (
      select exists (select from search_entries where publish_at is null and terms @@ given::tsquery) as is_found offset 0
    ) page, lateral (
      (select * from search_words known where known.word % given and abs(length(known.word) - length(given)) < 3
        order by similarity(known.word, given) desc limit 40)
      union (select * from search_words known where known.sound = spoken order by known.uses desc limit 20)
    ) near where near.uses > 0 and near.stem <> root;
  end $$;

  create or replace function search_site(wanted tsquery, "some" tsquery, every_word tsquery, readings json,
    fewest integer, preferred text, most integer)
  returns table (label text, path text, title text, summary text, publish_at timestamptz, page_id text,
    matched integer, used text[])
  -- Under a limit, Postgres would read the table in the hope that a rare word is a common one. Its guess at the cost
  -- would also have it compile the query, which takes longer than running it.
  language sql stable set enable_seqscan = off set jit = off as $$
    with readings as materialized (
      select * from json_to_recordset(readings) as (term integer, query tsquery, weight real, is_needed boolean, guess text)
    ), candidates as (
      (select source, language from search_entries where boost > 1 and terms @@ "some" limit 200)
      union (select source, language from search_entries where head @@ wanted and publish_at is null limit 100)
      union (select source, language from search_entries where head @@ wanted and publish_at + '0' <= now() limit 100)
      union (select source, language from search_entries where publish_at is null and terms @@ wanted limit 200)
      union (select source, language from search_entries where publish_at is null and terms @@ "some" limit 100)
      union (select source, language from search_entries
        where publish_at is not null and terms @@ wanted and publish_at + '0' <= now() limit 100)
      union (select source, language from search_entries
        where publish_at is not null and terms @@ "some" and publish_at + '0' <= now() limit 30)
      union (select source, language from search_entries where publish_at <= now() order by publish_at desc limit 50)
    ), scored as (
      select distinct on (candidates.source) candidates.source, matched, used,
        (0.75 + 0.4 * sqrt(boost)) * (points + 1.5 * in_head / greatest(length(head), 2) + 0.3 * often / (often + 1)) as score
      from candidates, lateral (
        select head, about, terms || '' as terms, boost from search_entries entry
        where (entry.source, entry.language) = (candidates.source, candidates.language)
          and (ends_on is null or ends_on collate "C" >= (
            select (now() at time zone (value #>> '{}'))::date::text from site_settings where name = 'timeZone'))
          and not exists (select from search_changes where hides and source in (entry.source, 'documents:' || page_id))
        offset 0
      ) entry, lateral (
        select count(*) filter (where is_needed)::integer as matched, sum(points) as points,
          coalesce(sum(weight) filter (where is_needed and is_in_head), 0) as in_head, array_agg(guess) as used
        from (
          select distinct on (term) is_needed, weight, guess, head @@ query as is_in_head,
            weight * case when head @@ query then 4 when about @@ query then 2.5 else 1 end as points
          from readings where terms @@ query order by term, points desc
        ) best
      ) hits, lateral (select ts_rank('{1,1,1,1}', terms, every_word) * numnode(every_word) / 4 as often) repeats
      where matched >= fewest
      order by candidates.source, score desc
    )
    select label, path, title, summary, publish_at, page_id, matched, used from scored, lateral (
      select * from search_entries entry where entry.source = scored.source
      order by language = preferred desc, language = 'en' desc limit 1
    ) shown
    order by score desc, publish_at desc, scored.source
    limit most
  $$;
`;
