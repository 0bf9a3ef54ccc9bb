export const whatsapp = `
  alter table sources
    add column access_token text,
    add column phone_number_id text,
    add column business_account_id text;

  create table whatsapp_updates (
    id uuid primary key default gen_random_uuid(),
    number_id text not null,
    phone text,
    user_id text,
    content jsonb not null,
    happened_at timestamptz(3) not null,
    is_parked boolean not null default false,
    created_at timestamptz(3) not null default now()
  );

  create table whatsapp_sends (
    message_id integer primary key references messages on delete cascade,
    template jsonb,
    attachment jsonb,
    reference uuid unique,
    may_have_left boolean not null default false,
    tried_at timestamptz(3),
    error_code integer
  );
  create index whatsapp_sends_tried on whatsapp_sends (tried_at);

  create table early_statuses (
    provider_id text not null,
    status text not null,
    error jsonb,
    created_at timestamptz(3) not null default now(),
    primary key (provider_id, status)
  );

  create table whatsapp_stops (
    contact text primary key,
    is_stopped boolean not null,
    decided_at timestamptz(3) not null
  );

  create table whatsapp_templates (
    business_account_id text primary key,
    templates jsonb not null,
    fetched_at timestamptz(3) not null
  );

  create table message_files (
    id uuid primary key default gen_random_uuid(),
    message_id integer unique references messages on delete set null,
    media_id text not null,
    type text,
    bytes integer
  );
`;
