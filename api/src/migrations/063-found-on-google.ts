export const foundOnGoogle = `
  alter table posts add search_title text not null default '';

  -- updated_at also changes with a draft, which visitors do not see.
  alter table documents add published_at timestamptz(3);
  alter table translations add published_at timestamptz(3);
  update documents set published_at = updated_at where data is not null;
  update translations set published_at = updated_at where words is not null;

  create function date_publication() returns trigger language plpgsql as $$
  begin
    new.published_at = now();
    return new;
  end $$;
  create trigger published before update on documents for each row
    when ((old.data::text, old.status) is distinct from (new.data::text, new.status))
    execute function date_publication();
  create trigger published before update on translations for each row
    when (old.words::text is distinct from new.words::text) execute function date_publication();
`;
