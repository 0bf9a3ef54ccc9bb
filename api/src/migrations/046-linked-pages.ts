/** Each stored link is given the id of the page that its address leads to now. */
export const linkedPages = String.raw`
  alter table documents add ends_on text generated always as (nullif(data ->> 'endsOn', '')) stored;
  alter table posts add links jsonb not null default '{}', add was_public boolean not null default false;
  update posts set was_public = true where publish_at <= now();

  create temporary table page_addresses as
  with started as (
    select (kind ->> 'name') || '.' || (document ->> 'slug') as name, document ->> 'path' as path, document -> 'aliases' as aliases
    from live_releases join releases using (section, version),
      jsonb_array_elements(releases.kinds::jsonb) kind, jsonb_array_elements(kind -> 'documents') document
  ), pages as (
    select documents.*, started.path as first_path, started.aliases from documents left join started using (name)
  ), addresses as (
    select name, deleted_at, coalesce(path, first_path) as path, 1 as rank from pages
    union all select name, deleted_at, jsonb_array_elements_text(aliases), 2 from pages
    union all select name, deleted_at, unnest(former_paths || first_path), 3 from pages
  )
  select distinct on (lower(path)) lower(path) as path, name from addresses where path is not null
  order by lower(path), deleted_at is not null, rank;
  create index on page_addresses (path);

  -- An address that only looks like a link gets an id too, which nothing reads.
  create function linked_pages(words text) returns jsonb language sql as $$
    select coalesce(jsonb_object_agg(found[1], name), '{}')
    from regexp_matches(words, '["(< ](/[\w.~/-]*)', 'g') found
    join page_addresses on path = lower(regexp_replace(found[1], '(.)/$', '\1'))
  $$;
  update posts set links = linked_pages(content) where format = 'markdown' and linked_pages(content) <> '{}';
  update documents set data = data || jsonb_build_object('$links', linked_pages(data::text))
  where linked_pages(data::text) <> '{}';
  update documents set draft = draft || jsonb_build_object('$links', linked_pages(draft::text))
  where linked_pages(draft::text) <> '{}';
  update item_versions set words = words || jsonb_build_object('$links', linked_pages(words::text))
  where coalesce(document_id, post_id) is not null and linked_pages(words::text) <> '{}';

  drop function linked_pages;
  drop table page_addresses;
`;
