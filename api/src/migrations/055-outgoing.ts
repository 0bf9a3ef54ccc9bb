export const outgoing = `
  alter table channel_states add pause_cause text, add paced_until timestamptz(3), add per_hour integer;
  update channel_states set pause_cause = case when pause_reason like '%username or password%' then 'login' else 'quota' end
  where pause_reason is not null;

  alter table deliveries add is_bulk boolean not null default false;
  update deliveries set is_bulk = true where channel = 'mail' and kind = 'offer' and state <> 'sent';
  update jobs set name = 'deliver-mail-in-bulk' where id in (select id from deliveries where is_bulk);

  alter table devices add expired_at timestamptz(3), add renewal_key uuid not null unique default gen_random_uuid();

  alter table advertiser_settings add meta_chats_ask_since timestamptz(3);

  create table ad_browsers (
    enquiry_id uuid primary key references enquiries on delete cascade,
    user_agent text not null
  );

  create table told_stages (
    enquiry_id uuid not null references enquiries on delete cascade,
    stage text not null,
    told_at timestamptz(3) not null default now(),
    primary key (enquiry_id, stage)
  );
`;
