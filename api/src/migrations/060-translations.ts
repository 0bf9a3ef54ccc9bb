const OWNERS = {
  documents: 'document_id',
  posts: 'post_id',
  bulletins: 'bulletin_id',
  topics: 'topic_id',
  list_items: 'list_item_id',
};

const binTriggers = Object.entries(OWNERS).map(
  ([table, column]) => `
  create trigger bin_translations after update of deleted_at on ${table}
    for each row execute function bin_translations('${column}');`,
);

/** One language's words for a document, a post, a bulletin, a topic, a list's item or the settings. */
export const translations = `
  create table translations (
    id integer primary key generated always as identity,
    language text not null check (language = 'hi'),
    document_id integer references documents on delete cascade,
    post_id integer references posts on delete cascade,
    bulletin_id integer references bulletins on delete cascade,
    topic_id integer references topics on delete cascade,
    list_item_id integer references list_items on delete cascade,
    settings_id integer check (settings_id = 1),
    words jsonb,
    revision text generated always as (md5(words::text)) stored,
    rendered jsonb,
    draft jsonb,
    is_hidden boolean not null default false,
    version integer not null default 0,
    updated_at timestamptz not null default now(),
    deleted_at timestamptz,
    check (num_nonnulls(document_id, post_id, bulletin_id, topic_id, list_item_id, settings_id) = 1),
    unique (document_id, language),
    unique (post_id, language),
    unique (bulletin_id, language),
    unique (topic_id, language),
    unique (list_item_id, language),
    unique (settings_id, language)
  );
  create trigger public_content after delete or update of words, rendered, is_hidden on translations
    for each statement execute function change_content_version();
  create trigger file_uses after insert or update or delete on translations
    for each row execute function note_file_uses('id');

  -- A file that only a translation uses leaves the site when its English goes into the bin.
  create function bin_translations() returns trigger language plpgsql as $$
  begin
    execute format('update translations set deleted_at = $1 where %I = $2', tg_argv[0]) using new.deleted_at, new.id;
    return null;
  end $$;
  ${binTriggers.join('')}

  alter table item_versions
    add translation_id integer references translations on delete cascade,
    add unique (translation_id, version),
    drop constraint item_versions_check,
    add constraint item_versions_check check (
      num_nonnulls(post_id, bulletin_id, topic_id, document_id, list_item_id, settings_id, translation_id) = 1);
`;
