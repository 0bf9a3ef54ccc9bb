export const releaseFailures = `
  alter table releases
    add column is_bundled boolean not null default false,
    add column healed_at timestamptz(3),
    add column healed_because text;

  create table release_failures (
    section text not null,
    version text not null,
    place text not null,
    address text not null,
    message text not null,
    stack text not null,
    count integer not null,
    last_at timestamptz(3) not null default now(),
    primary key (section, version, place, address, message),
    foreign key (section, version) references releases on delete cascade
  );
`;
