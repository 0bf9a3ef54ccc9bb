export const threads = `
  alter table messages
    add column enquiry_id uuid references enquiries on delete set null,
    add column number_id text,
    add column user_id text,
    add column file jsonb;
  create index messages_thread on messages (lead_id, created_at, id);
  create index messages_enquiry on messages (enquiry_id) where enquiry_id is not null;
  create index messages_chat on messages (address, created_at) where channel = 'whatsapp';
  create index messages_user on messages (user_id, created_at) where user_id is not null;
  create unique index messages_of_meta on messages (provider_id) where number_id is not null;
`;
