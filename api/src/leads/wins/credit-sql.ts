/** The enquiry that gets the credit for a win: the one that last reopened the lead before it, or else the first. */
export const WIN_CREDIT = `
  create or replace function credited_enquiry(lead integer, won_at timestamptz) returns uuid language sql stable as $$
    select coalesce(
      (
        select enquiry_id from lead_events
        where lead_id = lead and kind = 'reopened' and enquiry_id is not null and created_at <= won_at
        order by created_at desc, id desc limit 1
      ),
      (select id from enquiries where lead_id = lead order by created_at, serial limit 1)
    )
  $$;
`;
