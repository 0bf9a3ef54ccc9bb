/**
 * Ranks a bounded number of candidates, so a word that is in every post costs little more than a rare one: the
 * pages, some items that have the words in their title, some that have them anywhere, and the newest.
 * `loose` must match. `phrase` is the same words exactly and side by side, and `size` their number.
 * `typed` is given where `loose` has synonyms: a page that is about the very words comes before one about those.
 * `+ '0'` and `|| ''` change nothing, but keep Postgres from an index that would lead it through every post.
 */
export const SEARCH_RANKING = `
  create or replace function search_site(loose tsquery, phrase tsquery, typed tsquery, size integer, most integer)
  returns table (id text, label text, path text, title text, summary text, publish_at timestamptz)
  -- Under a limit, Postgres would read the table in the hope that a rare word is a common one.
  language sql stable set enable_seqscan = off as $$
    with candidates as (
      (select id from search_entries where publish_at is null and terms @@ loose limit 500)
      union (select id from search_entries where publish_at is not null and head @@ loose and publish_at + '0' <= now() limit 100)
      union (select id from search_entries where publish_at is not null and terms @@ loose and publish_at + '0' <= now() limit 100)
      union (select id from search_entries where publish_at <= now() order by publish_at desc limit 50)
    )
    select id, label, path, title, summary, publish_at from search_entries
    where id = any(array(select id from candidates)) and terms || '' @@ loose and (ends_at is null or ends_at > now())
    order by coalesce(ts_filter(terms, '{a,b}') @@ typed, false) desc,
      boost * (1 + 2 * (ts_filter(terms, '{a,b}') @@ phrase)::integer)
      + case when head @@ loose then 4 + 3.0 * size / greatest(size, length(head)) else 0 end
      + 2 * (head @@ phrase)::integer
      + 2 * (ts_filter(terms, '{a,b}') @@ loose)::integer
      + (terms @@ phrase)::integer
      + 2 * ts_rank(terms, loose, 1) desc,
      publish_at desc, id
    limit most
  $$;
`;
