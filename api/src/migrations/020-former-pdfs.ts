export const formerPdfs = `
  -- A PDF's key outlives it here, so that links to it can lead to the one that replaced it.
  create table former_pdfs (
    key text primary key,
    bulletin_id integer references bulletins on delete cascade,
    topic_id integer references topics on delete cascade
  );

  create function note_former_pdf() returns trigger language plpgsql as $$
  begin
    insert into former_pdfs
    select key, case tg_table_name when 'bulletins' then old.id end, case tg_table_name when 'topics' then old.id end
    from media where id = old.pdf_id
    on conflict do nothing;
    return null;
  end $$;

  create trigger note_former_pdf after update of pdf_id on bulletins
    for each row when (old.pdf_id is distinct from new.pdf_id) execute function note_former_pdf();
  create trigger note_former_pdf after update of pdf_id on topics
    for each row when (old.pdf_id is distinct from new.pdf_id) execute function note_former_pdf();
`;
