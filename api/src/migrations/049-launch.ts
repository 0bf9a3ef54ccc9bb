export const launch = `
  create table launch (
    is_only boolean primary key default true check (is_only),
    answered_at timestamptz(3) not null default now()
  );
`;
