export const imports = `
  create table imports (
    id uuid primary key,
    file_name text not null,
    author text not null,
    author_id integer references accounts on delete set null,
    assignee_id integer,
    state text not null,
    rows integer not null,
    rows_done integer not null default 0,
    added integer not null default 0,
    merged integer not null default 0,
    skipped integer not null default 0,
    rejected integer not null,
    removed integer not null default 0,
    leads_kept integer not null default 0,
    last_lead_id integer not null,
    last_serial integer not null,
    last_event_id integer not null,
    undone_up_to integer not null default 0,
    headings text[] not null,
    notes text[] not null,
    row_notes json not null,
    created_at timestamptz(3) not null default now()
  );

  -- These are written before their import, which is accepted only once they are all there.
  create table import_steps (
    import_id uuid not null,
    place integer not null,
    packed bytea not null,
    created_at timestamptz(3) not null default now(),
    primary key (import_id, place)
  );
  alter table import_steps alter packed set storage external;

  create table import_rejections (
    import_id uuid not null references imports on delete cascade,
    row integer not null,
    message text not null,
    cells text[] not null,
    primary key (import_id, row)
  );

  create table import_changes (
    import_id uuid not null references imports on delete cascade,
    lead_id integer not null references leads on delete cascade,
    enquiry_id uuid references enquiries on delete cascade,
    before json not null,
    unique nulls not distinct (import_id, lead_id, enquiry_id)
  );
  create index import_changes_lead on import_changes (lead_id);
  create index import_changes_enquiry on import_changes (enquiry_id) where enquiry_id is not null;

  create table import_layouts (
    key text primary key,
    choices json not null,
    used_at timestamptz(3) not null default now()
  );

  -- An undo walks an import's leads in order.
  drop index enquiries_import;
  create index enquiries_import on enquiries (import_id, lead_id) where import_id is not null;
`;
