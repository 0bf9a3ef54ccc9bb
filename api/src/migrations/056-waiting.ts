export const waiting = `
  alter table messages
    add column awaits_since timestamptz(3),
    add column is_to_many boolean not null default false;
  update messages set awaits_since = created_at where direction = 'in';

  create index messages_awaiting on messages (lead_id, awaits_since) where awaits_since is not null;
  create index lead_history_deeds on lead_history (lead_id, created_at) where message_id is null;
`;
