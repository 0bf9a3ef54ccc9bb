export const retries = `
  alter table events rename to outbox;
  alter index events_pkey rename to outbox_pkey;
  alter sequence events_id_seq rename to outbox_id_seq;

  create table sending_hold (
    is_only boolean primary key default true check (is_only),
    held_at timestamptz(3) not null default now()
  );
`;
