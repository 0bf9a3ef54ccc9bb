export const ownBackups = `
  alter table backups
    add kind text not null default 'nightly' check (kind in ('nightly', 'upgrade')),
    add has_files boolean not null default true,
    add is_own boolean not null default true;

  -- What a site lists from before it was restored was made by the original.
  update backups set is_own = false
  where began_at < (select max(created_at) from audit_log where action = 'restored-backup');
`;
