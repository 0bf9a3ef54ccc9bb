export const receipts = `
  create table billing (
    is_only boolean primary key default true check (is_only),
    legal_name text not null,
    address text not null,
    gstin text,
    upi_id text,
    training_code text not null,
    services_code text not null,
    tax_rate double precision not null,
    sends_reminders boolean not null
  );

  create table buyers (
    admission_id integer primary key references admissions on delete cascade,
    name text not null,
    address text not null,
    state text not null,
    gstin text not null
  );

  create table receipt_logos (key text primary key, png text not null);

  create table receipts (
    payment_id integer primary key references payments,
    kind text not null check (kind in ('receipt', 'credit-note')),
    financial_year integer not null,
    serial integer not null check (serial > 0),
    number text not null unique check (length(number) <= 16),
    issued_on date not null,
    taxable bigint not null,
    cgst bigint not null,
    sgst bigint not null,
    igst bigint not null,
    logo_key text references receipt_logos,
    facts jsonb not null,
    unique (kind, financial_year, serial)
  );

  create function keep_receipt() returns trigger language plpgsql as $$
  begin
    raise exception 'A receipt is never changed or deleted.';
  end $$;
  create trigger append_only before update or delete on receipts for each row execute function keep_receipt();
`;
