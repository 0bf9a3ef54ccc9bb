export const claims = `
  -- The owner stands behind its starting value. A note on the figures was the way to say so until now.
  alter table site_settings add column confirmed boolean not null default false;
  update site_settings set confirmed = true where name = 'figures' and value ->> 'note' <> '';

  -- The sample PDFs were stored by the transaction that made the sample items, which no upload is.
  alter table media add column sample boolean not null default false;
  update media set sample = true
  where name in ('upi-fraud.pdf', 'ransomware-first-hour.pdf', 'apk-files.pdf')
    and created_at in (select created_at from bulletins union select created_at from topics);
`;
