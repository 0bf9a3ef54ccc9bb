export const trustedTokens = `
  alter table deploy_tokens
    add column is_trusted boolean not null default false,
    add column is_pause_told boolean not null default false;

  alter table releases
    drop column preview_key,
    add column token_id integer references deploy_tokens on delete set null,
    add column is_trusted boolean not null default true;

  -- Until now a release named only its token's label, which two tokens may share.
  update releases set is_trusted = false, token_id = (
    select min(token.id) from deploy_tokens token
    where token.section = releases.section
      and token.label || ' (token)' = releases.created_by
      and token.created_at <= releases.created_at
    having count(*) = 1
  )
  where created_by like '% (token)' and not is_bundled;

  create table previews (
    key uuid primary key default gen_random_uuid(),
    section text not null,
    version text not null,
    token_id integer references deploy_tokens on delete cascade,
    ends_at timestamptz(3) not null,
    unique nulls not distinct (section, version, token_id),
    foreign key (section, version) references releases on delete cascade
  );
`;
