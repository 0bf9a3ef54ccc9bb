export const BOOKING_STATE_RULES = `
  -- What there is to tell of a booking. A class that was deleted is known by what they were last told.
  create or replace function booking_state(booking bookings) returns jsonb language plpgsql stable as $$
  begin
    return coalesce(
      (
        select jsonb_build_object(
          'title', title, 'date', fields -> 'date', 'time', fields -> 'time', 'location', fields -> 'location',
          'isDemo', coalesce(fields -> 'isDemo', 'false'), 'isCancelled', deleted_at is not null
        ) from list_items where id = booking.event_id
      ),
      booking.told || '{"isCancelled": true}'
    ) || jsonb_build_object('isWaiting', booking.status = 'waiting');
  end $$;

  -- A new title is no news.
  create or replace function is_same_state(one jsonb, other jsonb) returns boolean language sql immutable as $$
    select one - '{title,isDemo}'::text[] = other - '{title,isDemo}'::text[]
  $$;
`;
