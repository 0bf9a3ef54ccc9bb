export const retries = `
  alter table events rename to outbox;
  alter index events_pkey rename to outbox_pkey;
  alter sequence events_id_seq rename to outbox_id_seq;

  alter table outbox drop failures, drop due_at;

  alter table jobs
    add unfinished_tries integer not null default 0,
    add failing_since timestamptz,
    add problem text,
    add is_given_up boolean not null default false,
    add is_told boolean not null default false,
    add was_woken boolean not null default false;
  update jobs set failing_since = coalesce((select created_at from deliveries where id = jobs.id), now())
  where tries > 0 and held_until is null;
  create index jobs_failing on jobs (name, data) where failing_since is not null;

  -- Each unfinished import gets a run of its own at the next start.
  delete from jobs where name = 'advance-imports';
  alter table imports
    add queued_at timestamptz(3) not null default now(),
    add is_stuck boolean not null default false;
  update imports set queued_at = created_at;

  create table sending_hold (
    is_only boolean primary key default true check (is_only),
    held_at timestamptz(3) not null default now()
  );
`;
