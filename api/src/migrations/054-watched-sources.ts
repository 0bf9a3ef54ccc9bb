export const watchedSources = `
  alter table sources
    add refused_count integer not null default 0,
    add refused_reason text,
    add last_refused_at timestamptz(3),
    add recent_calls jsonb not null default '[]',
    add quiet_since timestamptz(3),
    add chosen_labels jsonb not null default '[]',
    add seen_labels jsonb not null default '[]',
    add lacks_name boolean not null default false,
    add catch_up_from timestamptz(3) not null default now(),
    add catch_up_at timestamptz(3) not null default now(),
    add catch_up_problem text,
    add last_missed_at timestamptz(3);

  -- An enquiry names only its sender's kind, so this is known of a source that is the only one of its kind.
  update sources set recent_calls = (
    select coalesce(jsonb_agg(called_at order by called_at), '[]') from (
      select max(created_at) as called_at from enquiries
      where channel = sources.kind and created_at <= sources.last_call_at
      group by (created_at at time zone 'UTC')::date order by 1 desc limit 30
    ) days
  ) where not exists (select from sources other where other.kind = sources.kind and other.id <> sources.id);

  create table seen_meta_ids (
    source_id integer not null references sources on delete cascade,
    id text not null,
    seen_at timestamptz(3) not null default now(),
    primary key (source_id, id)
  );

  alter table held_calls add lead jsonb;
  update held_calls set lead = jsonb_build_object(
    'source', (
      select case kind when 'generic' then name when 'meta' then 'facebook' when 'google' then 'google-ads' else kind end
      from sources where id = source_id
    ),
    'fields', (
      select coalesce(jsonb_agg(to_jsonb(coalesce(regexp_match(line, '^(.*?): (.*)$'), array['', line])) order by place), '[]')
      from string_to_table(body, chr(10)) with ordinality lines (line, place)
    )
  ) where state = 'unreadable' and problem like 'It holds no phone number%';

  -- The consent boxes of earlier leads were never read, so any of them may have been left empty.
  update advertiser_settings set meta_forms_ask_since = now() where meta_forms_ask_since is not null;
`;
