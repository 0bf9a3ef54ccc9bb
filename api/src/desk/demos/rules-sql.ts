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

  -- When the day before a class begins, or the last before it on which the desk opens.
  create or replace function reminders_from(class_day date) returns timestamptz language plpgsql stable as $$
  begin
    return (class_day - coalesce((
      select min(back) from generate_series(1, 3) back, desk_settings
      where hours::jsonb @> jsonb_build_array(jsonb_build_object('day', extract(dow from class_day - back)::int))
    ), 1))::timestamp at time zone site_zone();
  end $$;

  -- The bookings that are a next step, and what is to be done about each now: its person is to be told, reminded or
  -- ticked, or is still waiting on the day and has not been offered another class. After a week nobody is asked any more.
  create or replace function open_bookings()
  returns table (booking_id integer, lead_id integer, starts_at timestamptz, task text)
  language plpgsql stable rows 50 set enable_seqscan = off set jit = off as $$
  declare
    zone text := site_zone();
    today date := now() at time zone zone;
  begin
    return query
    with classes as materialized (
      select id, state, class_day, deleted_at is null as is_on,
        (class_day + coalesce(state ->> 'time', '00:00')::time) at time zone zone as begins,
        (class_day + coalesce(state ->> 'time', '24:00')::time) at time zone zone as reminds_until,
        case when class_day between today and today + 3 then reminders_from(class_day) end as reminds_from
      from list_items, class_state(list_items) state, cast(state ->> 'date' as date) class_day
      where list = 'events' and fields ->> 'date' >= (today - 7)::text
    ),
    judged as materialized (
      select booking.id, booking.lead_id, begins, is_on and class_day >= today as is_coming, case
        when case
          when booking.told_news is null
            and is_same_state(booking.told, state || jsonb_build_object('isWaiting', booking.status = 'waiting')) then false
          else booking_news(booking) is not null
        end then 'tell'
        when not is_on or reminds_from is null and class_day > today then null
        when (select status = 'lost' or do_not_contact from leads where id = booking.lead_id) then null
        -- Whoever has booked, been told or answered a call since that day began needs no reminder.
        when booking.status = 'booked' and reminds_from <= now() and now() < reminds_until
          and (booking.told_at < reminds_from or (select status = 'failed' from messages where id = booking.told_by))
          and not exists (
            select from lead_history line where line.lead_id = booking.lead_id and kind = 'contact' and value = 'call'
              and detail <> 'no-answer' and line.created_at >= reminds_from
          ) then 'remind'
        when class_day > today then null
        when booking.status = 'booked' then 'tick'
        when not exists (
          select from lead_history line where line.lead_id = booking.lead_id and kind = 'contact'
            and line.created_at >= class_day::timestamp at time zone zone
        ) then 'offer'
      end as due
      from classes join bookings booking on event_id = classes.id and booking.status in ('booked', 'waiting')
    )
    select id, judged.lead_id, begins, due from judged where is_coming or due is not null
    union all
    select id, booking.lead_id, (told ->> 'date')::timestamp at time zone zone, 'tell' from bookings booking
    where event_id is null and status in ('booked', 'waiting') and told ->> 'date' >= today::text and booking_news(booking) is not null;
  end $$;
`;
