export const staffAndErasure = `
  alter table desk_settings
    alter counsellors_export set default false,
    add counsellors_see_all_results boolean not null default false;
  update desk_settings set counsellors_export = false;
  insert into notices (key, title, text, path, is_trouble)
  select 'staff-defaults', 'Counsellors can no longer export leads',
    'They now see only their own results, too. You can allow either again under Sharing leads.', '/admin/sharing', true
  where exists (select from accounts where role = 'counsellor');

  create table erased_opt_outs (
    digest text primary key,
    erased_at timestamptz(3) not null default now()
  );
  insert into secrets (name, value) values ('opt-outs', gen_random_uuid()::text || gen_random_uuid()::text);
`;
