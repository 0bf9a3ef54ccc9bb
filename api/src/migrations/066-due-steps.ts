export const dueSteps = `
  alter table leads add column due_at timestamptz(3) generated always as (
    coalesce(follow_up_at, case when status not in ('won', 'lost') then plan_due_at end)
  ) stored;
  drop index leads_due;
  create index leads_due on leads (due_at, id)
    where due_at is not null and merged_into is null and not is_spam and not do_not_contact;
  analyze leads (due_at);
`;
