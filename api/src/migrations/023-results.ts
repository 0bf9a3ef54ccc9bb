/** Each source's name, and the pattern of its other spellings, as they were when this was released. */
const SOURCE_ALIASES = [
  [
    'google-ads',
    String.raw`^(google[ _-]?(ads?|adwords|cpc)|adwords|gads|([a-z0-9-]+\.)*(googleadservices\.com|googlesyndication\.com|doubleclick\.net|syndicatedsearch\.goog))$`,
  ],
  ['gmail', String.raw`^(mail\.google\.com|com\.google\.android\.gm)$`],
  ['gemini', String.raw`^(gemini\.google\.com)$`],
  [
    'google',
    String.raw`^((www\.|m\.|search\.)?google\.(com|[a-z]{2}|com?\.[a-z]{2})|com\.google\.android\.googlequicksearchbox)$`,
  ],
  ['youtube', String.raw`^(yt|([a-z0-9-]+\.)*(youtube\.com|youtu\.be)|com\.google\.android\.youtube)$`],
  [
    'facebook',
    String.raw`^(fb|(fb|facebook)[ _-]?ads?|([a-z0-9-]+\.)*(facebook\.com|fb\.com|fb\.me|messenger\.com)|com\.facebook\.[a-z]+)$`,
  ],
  [
    'instagram',
    String.raw`^(ig|insta|(ig|instagram)[ _-]?ads?|([a-z0-9-]+\.)*(instagram\.com|ig\.me)|com\.instagram\.[a-z]+)$`,
  ],
  ['linkedin', String.raw`^(linked[ _-]in|([a-z0-9-]+\.)*(linkedin\.com|lnkd\.in)|com\.linkedin\.android)$`],
  [
    'whatsapp',
    String.raw`^(wa|whats[ _-]app|([a-z0-9-]+\.)*(whatsapp\.com|wa\.me|wl\.co)|com\.whatsapp(\.w4b)?)$`,
  ],
  ['telegram', String.raw`^(([a-z0-9-]+\.)*(t\.me|telegram\.org|telegram\.me)|org\.telegram\.[a-z\.]+)$`],
  ['x', String.raw`^(twitter|([a-z0-9-]+\.)*(t\.co|x\.com|twitter\.com)|com\.twitter\.android)$`],
  ['reddit', String.raw`^(([a-z0-9-]+\.)*(reddit\.com)|com\.reddit\.frontpage)$`],
  ['quora', String.raw`^(([a-z0-9-]+\.)*(quora\.com)|com\.quora\.android)$`],
  ['bing', String.raw`^(([a-z0-9-]+\.)*(bing\.com))$`],
  [
    'yahoo',
    String.raw`^(([a-z0-9-]+\.)*(search\.yahoo\.(com|[a-z]{2}|com?\.[a-z]{2}))|(www\.|in\.)?yahoo\.com)$`,
  ],
  ['duckduckgo', String.raw`^(([a-z0-9-]+\.)*(duckduckgo\.com))$`],
  ['chatgpt', String.raw`^(([a-z0-9-]+\.)*(chatgpt\.com|chat\.openai\.com)|com\.openai\.chatgpt)$`],
  ['perplexity', String.raw`^(([a-z0-9-]+\.)*(perplexity\.ai))$`],
  ['indiamart', String.raw`^(india[ _-]mart|([a-z0-9-]+\.)*(indiamart\.com))$`],
  ['justdial', String.raw`^(just[ _-]dial|([a-z0-9-]+\.)*(justdial\.com))$`],
  ['sulekha', String.raw`^(([a-z0-9-]+\.)*(sulekha\.com))$`],
];

const RENAMED = `case ${SOURCE_ALIASES.map(([name, pattern]) => `when old ~ '${pattern}' then '${name}'`).join(' ')} else old end`;

export const results = `
  create temporary table renamed as
  select old, ${RENAMED} as name
  from (select source from enquiries union select unnest(sources) from assignment_rules) given (old);
  update enquiries set source = renamed.name from renamed where source = old and renamed.name <> old;
  update enquiries set source = 'google-ads'
  where landing_page ~ '[?&](gclid|gbraid|wbraid)=[^&#]' or concat(extra ->> 'gclid', extra ->> 'gbraid', extra ->> 'wbraid') <> '';
  update leads set source = first.source
  from (select distinct on (lead_id) lead_id, source from enquiries order by lead_id, created_at, serial) first
  where lead_id = leads.id and first.source <> leads.source;
  update assignment_rules set sources = array(select distinct name from renamed where old = any(sources))
  where sources is not null;
  drop table renamed;

  -- Only a line that makes a lead Won has these.
  alter table lead_events
    add amount integer check (amount >= 0),
    add interest text,
    add batch_id integer references list_items on delete set null,
    add credited_id uuid references enquiries on delete set null,
    -- No reference: what someone earned must not pass to another when their account is removed.
    add earner_id integer,
    add is_taken_back boolean not null default false,
    add told_meta_at timestamptz(3);
  create index lead_events_won on lead_events (lead_id) where kind = 'status' and value = 'won';
  create index lead_events_batch on lead_events (batch_id) where batch_id is not null;
  create index lead_events_credited on lead_events (credited_id) where credited_id is not null;

  -- Until now, a win was taken back if the next change was by hand, and not by a new enquiry.
  update lead_events set is_taken_back = true
  from leads, (
    select id, lead(kind) over next as next_kind, lead(value) over next as next_value
    from lead_events where kind in ('status', 'reopened') window next as (partition by lead_id order by created_at, id)
  ) changes
  where changes.id = lead_events.id and leads.id = lead_id and value = 'won'
    and next_kind = 'status' and next_value <> 'won' and won_at is distinct from lead_events.created_at;
  update lead_events set is_taken_back = true where lead_id is null and kind = 'status' and value = 'won';
  update lead_events win set credited_id = (
    select enquiry_id from lead_events
    where lead_id = win.lead_id and kind = 'reopened' and created_at <= win.created_at
    order by created_at desc, id desc limit 1
  ) where kind = 'status' and value = 'won';

  -- The wins that stand. A lead that was imported as won has no line of history for it: that win's id is 0.
  create view wins as
  select id, lead_id, amount, interest, batch_id, earner_id, won_at,
    coalesce(credited_id, (select id from enquiries where lead_id = won.lead_id order by created_at, serial limit 1)) as enquiry_id
  from (
    select id, lead_id, amount, interest, batch_id, earner_id, credited_id, created_at as won_at
    from lead_events where kind = 'status' and value = 'won' and not is_taken_back and lead_id is not null
    union all
    select 0, id, null, null, null, null, null, coalesce(won_at, created_at) from leads
    where (status = 'won' or won_at is not null)
      and not exists (select from lead_events where lead_id = leads.id and kind = 'status' and value = 'won' and not is_taken_back)
  ) won;

  -- Pages show a batch's free seats, if it has a capacity.
  create function count_seats() returns trigger language plpgsql as $$
  begin
    update content_version set version = gen_random_uuid()
    where exists (select from list_items where id in (old.batch_id, new.batch_id) and fields ->> 'capacity' is not null);
    return null;
  end $$;
  create trigger seat_taken after insert on lead_events
    for each row when (new.batch_id is not null) execute function count_seats();
  create trigger seat_moved after update of batch_id on lead_events
    for each row when (old.batch_id is distinct from new.batch_id) execute function count_seats();
  create trigger seat_freed after delete on lead_events
    for each row when (old.batch_id is not null) execute function count_seats();

  create table spend (
    id integer generated by default as identity primary key,
    campaign text not null,
    first_day date not null,
    last_day date not null check (last_day >= first_day),
    amount integer not null check (amount >= 0)
  );

  create table visit_counts (
    dimension text not null,
    day date not null,
    name text not null,
    visitors integer not null,
    views integer not null,
    calls integer not null,
    chats integer not null,
    begun_at timestamptz(3) not null default now(),
    primary key (dimension, day, name)
  );

  -- These two tell whether a visitor has been counted today, and are deleted when the day is over.
  create table visit_salts (
    day date primary key,
    salt uuid not null default gen_random_uuid(),
    marks integer not null default 0
  );
  create table visit_marks (
    day date not null,
    mark bigint not null,
    primary key (day, mark)
  );

  create table advertiser_settings (
    meta_dataset_id text,
    meta_token text,
    meta_problem text,
    meta_forms_ask_since timestamptz(3),
    google_forms_ask_since timestamptz(3)
  );
  insert into advertiser_settings default values;
`;
