/**
 * Replaces a source's entries, and counts the words that it has gained and lost. `changes` were seen before the source
 * was read: if they are gone, another replica has read it since, and these entries may be the older ones.
 */
export const SEARCH_STORING = `
  create or replace function put_search_entries(changed text, changes bigint[], entries json) returns void
  -- A plan that was made while the tables were small would otherwise read them whole for every page.
  language plpgsql set enable_seqscan = off as $$
  declare had text[]; has text[]; gained text[]; lost text[];
  begin
    delete from search_changes where id = any(changes);
    if not found then return; end if;

    with removed as (delete from search_entries where source = changed returning terms)
    select array(select unnest(tsvector_to_array(terms)) from removed) into had;
    with added as (
      insert into search_entries select * from json_populate_recordset(null::search_entries, entries) returning terms
    )
    select array(select unnest(tsvector_to_array(terms)) from added) into has;

    gained := array(select unnest(has) except select unnest(had));
    lost := array(select unnest(had) except select unnest(has));
    delete from search_words where word = any(lost) and uses <= 1;
    update search_words set uses = uses - 1 where word = any(lost);
    with counted as (update search_words set uses = uses + 1 where word = any(gained) returning word)
    insert into search_words (word, uses)
    select word, 1 from (select unnest(gained) collate "C" as word except select word from counted) unknown;
  end $$;
`;
