export const releaseChecks = `
  alter table deploy_tokens
    add column preview_only boolean not null default false,
    add column expires_at timestamptz(3);

  alter table releases
    add column page_scripts jsonb,
    add column browser_faults text[] not null default '{}';

  create table script_budget (
    is_only boolean primary key default true check (is_only),
    kilobytes integer not null
  );
`;
