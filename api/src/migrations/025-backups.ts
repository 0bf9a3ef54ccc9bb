export const backups = `
  create table backups (
    id integer generated always as identity primary key,
    destination text not null,
    began_at timestamptz not null default now(),
    state text not null default 'running' check (state in ('running', 'whole', 'incomplete', 'failed')),
    name text,
    bytes bigint,
    problem text
  );
`;
