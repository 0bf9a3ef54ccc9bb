export const postAddresses = String.raw`
  alter table posts
    add slug text collate "C",
    add tags text[] not null default '{}',
    add search_description text not null default '';

  with worded as (
    select id, trim(both '-' from left(regexp_replace(
      lower(translate(normalize(title), '''' || chr(8217), '')), '[^a-z0-9\u0900-\u0963\u0966-\u097F]+', '-', 'g'
    ), 90)) as slug from posts
  ), usable as (
    select id, case when slug ~ '^([0-9]*|new|edit|login|all|published)$' then rtrim('post-' || slug, '-') else slug end as slug
    from worded
  )
  update posts set slug = usable.slug from usable where usable.id = posts.id;
  do $$ begin
    loop
      update posts set slug = slug || '-' || id where id not in (select min(id) from posts group by slug);
      exit when not found;
    end loop;
  end $$;
  alter table posts alter slug set not null, add unique (slug);
  create index posts_tags on posts using gin (tags);

  drop index posts_search, bulletins_search, topics_search;
  create index posts_search on posts
    using gin (fold_text(title || ' ' || author || ' ' || coalesce(words, content)) gin_trgm_ops) with (fastupdate = off);
  create index bulletins_search on bulletins
    using gin (fold_text(title || ' ' || author || ' ' || description) gin_trgm_ops) with (fastupdate = off);
  create index topics_search on topics
    using gin (fold_text(title || ' ' || description) gin_trgm_ops) with (fastupdate = off);
`;
