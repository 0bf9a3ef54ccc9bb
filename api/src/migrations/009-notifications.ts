export const notifications = `
  create table deliveries (
    id uuid primary key default gen_random_uuid(),
    channel text not null check (channel in ('mail', 'webhook')),
    -- Erasing a person erases what is still to be sent about them.
    enquiry_id uuid references enquiries on delete cascade,
    day date unique,
    state text not null default 'waiting' check (state in ('waiting', 'sent', 'failed')),
    attempts integer not null default 0,
    problem text,
    attempted_at timestamptz(3),
    created_at timestamptz(3) not null default now(),
    constraint of_an_enquiry_or_a_day check ((enquiry_id is null) <> (day is null))
  );
  create index deliveries_enquiry on deliveries (enquiry_id);
  create index deliveries_unsent on deliveries (created_at) where state <> 'sent';
  create index deliveries_sent on deliveries (attempted_at) where state = 'sent';
`;
