/** Each table of content: the column that names a row, and then those that refer to `media`. */
const HOLDERS = {
  documents: ['id'],
  list_items: ['id'],
  site_settings: ['name'],
  posts: ['id', 'thumbnail_id'],
  bulletins: ['id', 'thumbnail_id', 'pdf_id'],
  topics: ['id', 'media_id', 'pdf_id'],
  redirects: ['id'],
  item_versions: ['id'],
};

const holders = Object.entries(HOLDERS).map(([table, columns]) => {
  const names = columns.map((column) => `'${column}'`).join(', ');
  return `
  select record_file_uses('${table}', to_jsonb(item), array[${names}]) from ${table} item order by ${columns[0]};
  create trigger file_uses after insert or update or delete on ${table}
    for each row execute function note_file_uses(${names});`;
});

export const fileUses = `
  -- A row of content, and an address that it holds. Only the trigger below writes here.
  create table file_uses (
    source text not null,
    source_id text not null,
    key text not null,
    is_binned boolean not null,
    -- A file field has it, and not only a link.
    in_field boolean not null,
    -- The link was made while a field had the file, so it means whatever that field has.
    follows_field boolean not null,
    primary key (source, source_id, key)
  );
  create index on file_uses (key);

  create function record_file_uses(holder text, item jsonb, columns text[]) returns void language plpgsql as $$
  declare
    written text := item::text;
    in_columns text[] := array(
      select key from unnest(columns[2:]) link join media on media.id = (item ->> link)::integer
    );
    in_fields text[] := in_columns || array(select (regexp_matches(written, '"src": "/files/([0-9a-f]{32})/', 'g'))[1]);
    keys text[] := array(
      select (regexp_matches(written, '/files/([0-9a-f]{32})/', 'g'))[1] union select unnest(in_columns)
    );
    file record;
  begin
    delete from file_uses where source = holder and source_id = item ->> columns[1] and key <> all(keys);
    if keys = '{}' then return; end if;
    insert into file_uses
    select holder, item ->> columns[1], held, item ->> 'deleted_at' is not null, held = any(in_fields), exists (
      select from file_uses where key = held and in_field and not is_binned and source <> 'item_versions'
    ) from unnest(keys) held
    on conflict (source, source_id, key) do update set is_binned = excluded.is_binned, in_field = excluded.in_field,
      follows_field = file_uses.follows_field or file_uses.in_field;
    if holder in ('redirects', 'item_versions') then return; end if;

    -- A file's first use also gives it its alt text. A locked file is having that done by another save.
    for file in
      select id, key, kind, alt from media
      where key = any(keys) and (awaits_use or kind = 'image' and alt is null)
      for no key update skip locked
    loop
      update media set awaits_use = false, alt = coalesce(
        alt,
        (select nullif(item ->> replace(link, '_id', '_alt'), '') from unnest(columns[2:]) link
          where kind = 'image' and (item ->> link)::integer = file.id limit 1),
        jsonb_path_query_first(item, 'strict $.** ? (@.src starts with $address && @.alt != "").alt',
          jsonb_build_object('address', '/files/' || file.key), true) #>> '{}'
      ) where id = file.id;
    end loop;
  end $$;

  create function note_file_uses() returns trigger language plpgsql as $$
  declare
    -- The name itself has the collation "C", with which no index here would be used.
    holder text := tg_table_name;
  begin
    if tg_op = 'DELETE' then
      delete from file_uses where source = holder and source_id = to_jsonb(old) ->> tg_argv[0];
    else
      perform record_file_uses(holder, to_jsonb(new), array(select unnest(tg_argv)));
    end if;
    return null;
  end $$;
  ${holders.join('')}

  -- Before the library, a link could only be copied from a field.
  update file_uses set follows_field = true where key in (select key from file_uses where in_field);

  -- A file that only a redirect leads to stays public.
  update media set awaits_use = true
  where (select bool_and(source = 'redirects') from file_uses where file_uses.key = media.key);
`;
