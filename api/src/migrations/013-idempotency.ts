export const idempotency = `
  create table remembered_writes (
    id text primary key,
    fingerprint text,
    status integer,
    answer text,
    expires_at timestamptz(3) not null
  );

  -- However an enquiry is erased, the answers that name it or its sender go with it. The writes stay remembered.
  create function forget_erased_answers() returns trigger language plpgsql as $$
  declare
    -- Comparing each answer with each of a whole import's rows would take minutes.
    is_many boolean := (select count(*) > 1000 from erased);
  begin
    update remembered_writes set answer = null
    where answer <> '' and (is_many or exists (
      select from erased, unnest(array[erased.id::text, to_json(erased.name)::text, erased.phone, erased.email]) as trace
      where trace <> '' and strpos(answer, trace) > 0
    ));
    return null;
  end $$;

  create trigger forget_erased_answers after delete on enquiries
    referencing old table as erased for each statement execute function forget_erased_answers();
`;
