import type { Booking, DemoClass } from '@parkota/api-contract';
import { formatSlot } from '@parkota/api-contract/rules/class-times';
import { ButtonLink, Icon, Notice, Stack, Tag, useSite } from '@parkota/kit';
import { ArrowLeft } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage, type AdminProps } from '../../shared/frame/define-admin';
import { Aside } from '../../shared/ui/parts';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { counted } from '../../shared/ui/words';
import { POLL_MS } from '../leads/parts';
import { contactOf } from '../leads/words';
import { BookingRow, BookingRows } from './booking-rows';
import { ClassActions } from './class-actions';
import { describePlaces } from './words';

const byName = (a: Booking, b: Booking): number => a.name.localeCompare(b.name) || a.id - b.id;

function People({
  title,
  help,
  bookings,
}: {
  title: string;
  help?: string | false;
  bookings: Booking[];
}): ReactNode {
  if (bookings.length === 0) return null;
  const isTwice = ({ id, leadId, status }: Booking): boolean =>
    status !== 'cancelled' && bookings.some((other) => other.leadId === leadId && other.id < id);
  return (
    <Stack as="section" $gap={8} aria-label={title}>
      <h2>
        {title} ({bookings.length})
      </h2>
      {help && <Aside>{help}</Aside>}
      <BookingRows $isWide>
        {bookings.map((booking) => (
          <BookingRow key={booking.id} booking={booking} hasCall>
            <a href={`/admin?view=all&lead=${booking.leadId}`}>{booking.name}</a>{' '}
            {isTwice(booking) && <Tag>Booked twice</Tag>} {booking.isLost && <Tag>Lost</Tag>}{' '}
            {booking.doNotContact && <Tag>Do not contact</Tag>}
            <small>{contactOf(booking)}</small>
          </BookingRow>
        ))}
      </BookingRows>
    </Stack>
  );
}

function Roster({ event, items }: { event: DemoClass; items: Booking[] }): ReactNode {
  const { today } = useSite();
  const having = (...statuses: Booking['status'][]): Booking[] =>
    items.filter(({ status }) => statuses.includes(status));
  const placed = having('booked', 'came', 'absent');
  placed.sort(byName);
  const hidden = Object.values(event.counts).reduce((sum, count) => sum + count, 0) - items.length;
  return (
    <>
      {event.isCancelled && <Notice tone="info">This class is cancelled, and is in the bin.</Notice>}
      {event.toTell > 0 && (
        <Notice tone="error">{counted(event.toTell, 'person is', 'people are')} still to be told.</Notice>
      )}
      {items.length + hidden === 0 && (
        <Empty>
          Nobody has booked yet. Visitors book on the site, and you can book someone from their lead.
        </Empty>
      )}
      <People
        title="Booked"
        help={
          event.date <= today &&
          !event.isCancelled &&
          'Tick who came and who did not. Each then gets a follow-up in Today. Tap again to take a tick back.'
        }
        bookings={placed}
      />
      <People
        title="Waiting list"
        help={
          !event.hasBegun &&
          !event.isCancelled &&
          'A place that comes free goes to the first of these by itself.'
        }
        bookings={having('waiting')}
      />
      <People title="Cancelled" bookings={having('cancelled')} />
      {hidden > 0 && (
        <Aside>{counted(hidden, 'more booking is', 'more bookings are')} of leads that are not yours.</Aside>
      )}
    </>
  );
}

function ClassScreen({ params, role }: AdminProps): ReactNode {
  const query = useRead('GET /api/events/{id}/bookings', {
    params: { id: Number(params.id) },
    everyMs: POLL_MS,
  });
  const [notice, setNotice] = useState<string>();
  const event = query.data?.event;
  return (
    <Screen
      title={event ? formatSlot(event) : 'Demo class'}
      lede={event && `${event.title} · ${event.location} · ${describePlaces(event)}`}
    >
      <Loaded query={query}>{(read) => <Roster {...read} />}</Loaded>
      {event && role === 'owner' && <ClassActions event={event} onDone={setNotice} />}
      {notice && <Notice tone="success">{notice}</Notice>}
      <div>
        <ButtonLink $look="quiet" href="/admin/demos">
          <Icon icon={ArrowLeft} /> All demo classes
        </ButtonLink>
      </div>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Demo class', roles: ['counsellor'], Component: ClassScreen });
