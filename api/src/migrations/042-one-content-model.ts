/**
 * Lists get versions and the bin, and the settings get versions. A batch whose name is its course's title follows that
 * title from now on; any other name becomes its own label. The first release had no documents, so its titles are here.
 */
export const oneContentModel = `
  alter table list_items
    add version integer not null default 1,
    add deleted_at timestamptz,
    add title text not null generated always as (coalesce(
      fields ->> 'title', fields ->> 'course', fields ->> 'name', fields ->> 'author', fields ->> 'question',
      fields ->> 'caption', '')) stored;

  alter table item_versions
    add list_item_id integer references list_items on delete cascade,
    add settings_id integer check (settings_id = 1),
    add unique (list_item_id, version),
    add unique (settings_id, version),
    drop constraint item_versions_check,
    add constraint item_versions_check
      check (num_nonnulls(post_id, bulletin_id, topic_id, document_id, list_item_id, settings_id) = 1);

  with kinds as (
    select kind from live_releases join releases using (section, version), jsonb_array_elements(kinds::jsonb) kind
      where kind ->> 'catalogue' is not null
  ), titles (slug, title, precedence) as (
    select split_part(name, '.', 2), title, 1 from documents
      where data is not null and split_part(name, '.', 1) in (select kind ->> 'name' from kinds)
    union all
    select starting ->> 'slug', starting -> 'data' ->> 'title', 2 from kinds, jsonb_array_elements(kind -> 'documents') starting
    union all
    values ('ethical-hacking', 'Ethical Hacking Diploma', 3), ('advanced-security', 'Advanced Security Diploma', 3),
      ('cybersecurity-expert', 'Cybersecurity Expert Diploma', 3)
  )
  update list_items set fields = fields || jsonb_build_object('label', coalesce(nullif(
      fields ->> 'course', (select title from titles where slug = fields ->> 'interest' order by precedence limit 1)), ''))
    where list = 'batches';
`;
