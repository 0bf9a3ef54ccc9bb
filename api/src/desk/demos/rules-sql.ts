/** What is owed to someone who has booked. These are SQL functions because Today asks often, and Postgres keeps their plans. */
export const BOOKING_RULES = `
  create or replace function site_zone() returns text language sql stable as $$
    select value #>> '{}' from site_settings where name = 'timeZone'
  $$;

  -- What they have not heard. Nobody is told of a class that is over.
  create or replace function booking_news(booking bookings) returns text language plpgsql stable as $$
  declare
    state jsonb;
  begin
    if booking.status not in ('booked', 'waiting') then return null; end if;
    state := booking_state(booking);
    if greatest(booking.told ->> 'date', state ->> 'date')::date < (now() at time zone site_zone())::date then return null; end if;
    if is_same_state(booking.told, state) then
      return (select booking.told_news from messages where id = booking.told_by and status = 'failed');
    end if;
    if (state -> 'isCancelled')::boolean then return 'cancelled'; end if;
    return case when (booking.told -> 'isWaiting')::boolean and booking.status = 'booked' then 'place' else 'moved' end;
  end $$;

  -- From the day before the class, or the last before it on which the desk opens, until it begins. Not for someone who
  -- has booked, been told or answered a call since that day began.
  create or replace function is_reminder_due(booking bookings) returns boolean language plpgsql stable as $$
  declare
    state jsonb;
    class_day date;
    due_from timestamptz;
  begin
    if booking.status <> 'booked' then return false; end if;
    state := booking_state(booking);
    class_day := state ->> 'date';
    if (state -> 'isCancelled')::boolean or class_day - 3 > now() at time zone site_zone()
      or class_day + coalesce(state ->> 'time', '24:00')::time <= now() at time zone site_zone()
    then
      return false;
    end if;
    due_from := (class_day - coalesce((
      select min(back) from generate_series(1, 3) back, desk_settings
      where hours::jsonb @> jsonb_build_array(jsonb_build_object('day', extract(dow from class_day - back)::int))
    ), 1))::timestamp at time zone site_zone();
    return booking.told_at < due_from and due_from <= now() and booking_news(booking) is null
      and exists (select from leads where id = booking.lead_id and status <> 'lost' and not do_not_contact)
      and not exists (
        select from lead_history where lead_id = booking.lead_id and kind = 'contact' and value = 'call'
          and detail <> 'no-answer' and created_at >= due_from
      );
  end $$;

  -- The bookings that are a next step. One that is due is in Today: its person is to be told, reminded or ticked, or is
  -- still waiting on the day and has not been offered another class. After a week, nobody is asked to tick any more.
  create or replace function open_bookings()
  returns table (booking_id integer, lead_id integer, starts_at timestamptz, is_due boolean)
  language plpgsql stable rows 50 as $$
  declare
    zone text := site_zone();
    today date := now() at time zone zone;
    booking bookings;
    state jsonb;
    class_day date;
    is_on boolean;
  begin
    for booking in
      select * from bookings where status in ('booked', 'waiting') and (event_id is null or event_id = any(array(
        select id from list_items where list = 'events' and fields ->> 'date' >= (today - 7)::text
      )))
    loop
      state := booking_state(booking);
      class_day := state ->> 'date';
      is_on := not (state -> 'isCancelled')::boolean;
      is_due := booking_news(booking) is not null or is_reminder_due(booking);
      if is_on and not is_due and class_day <= today then
        is_due := exists (select from leads where id = booking.lead_id and status <> 'lost') and (
          booking.status = 'booked' or not exists (
            select from lead_history line where line.lead_id = booking.lead_id and kind = 'contact'
              and created_at >= class_day::timestamp at time zone zone
          )
        );
      end if;
      continue when not is_due and not (is_on and class_day >= today);
      booking_id := booking.id;
      lead_id := booking.lead_id;
      starts_at := (class_day + coalesce(state ->> 'time', '00:00')::time) at time zone zone;
      return next;
    end loop;
  end $$;
`;
