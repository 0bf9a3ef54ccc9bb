export const BOOKING_STATE_RULES = `
  create or replace function class_state(event list_items) returns jsonb language sql stable as $$
    select jsonb_build_object(
      'title', event.title, 'date', event.fields -> 'date', 'time', event.fields -> 'time', 'location', event.fields -> 'location',
      'isDemo', coalesce(event.fields -> 'isDemo', 'false'), 'isCancelled', event.deleted_at is not null
    )
  $$;

  -- What there is to tell of a booking. A class that was deleted is known by what they were last told.
  create or replace function booking_state(booking bookings) returns jsonb language plpgsql stable as $$
  begin
    return coalesce(
      (select class_state(list_items) from list_items where id = booking.event_id),
      booking.told || '{"isCancelled": true}'
    ) || jsonb_build_object('isWaiting', booking.status = 'waiting');
  end $$;

  -- A new title is no news.
  create or replace function is_same_state(one jsonb, other jsonb) returns boolean language sql immutable as $$
    select one - '{title,isDemo}'::text[] = other - '{title,isDemo}'::text[]
  $$;
`;
