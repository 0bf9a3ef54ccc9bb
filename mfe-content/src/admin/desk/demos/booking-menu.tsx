import type { Booking } from '@parkota/api-contract';
import { formatSlot } from '@parkota/api-contract/rules/class-times';
import { cutText, Dialog, Icon, IconButton, Stack } from '@parkota/kit';
import { CalendarClock, CalendarX, Ellipsis } from 'lucide';
import { useId, useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { Confirm } from '../../shared/ui/confirm';
import { Menu } from '../../shared/ui/menu';
import { Aside } from '../../shared/ui/parts';
import { ClassChoice, useOpenClasses } from './class-choice';
import { TellButtons } from './tell-buttons';

/** What is seldom done with a booking. */
export function BookingMenu({ booking }: { booking: Booking }): ReactNode {
  const { id, eventId, status, event, doNotContact } = booking;
  const [open, setOpen] = useState<'menu' | 'move' | 'cancel'>();
  const dialogId = useId();
  const others = useOpenClasses().filter((other) => other.id !== eventId || status === 'cancelled');
  const close = (): void => setOpen(undefined);
  const name = cutText(booking.name, 40);
  const isLive = status === 'booked' || status === 'waiting';
  const move = isLive ? 'Move to another class' : 'Book another class';
  const entries = [
    ...(others.length > 0 ? [{ label: move, icon: CalendarClock, act: () => setOpen('move') }] : []),
    ...(isLive ? [{ label: 'Cancel this booking', icon: CalendarX, act: () => setOpen('cancel') }] : []),
  ];
  if (entries.length === 0) return null;
  return (
    <>
      <IconButton aria-label={`More for the booking of ${name}`} onClick={() => setOpen('menu')}>
        <Icon icon={Ellipsis} />
      </IconButton>
      {open === 'menu' && (
        <Dialog
          id={dialogId}
          title={name}
          open
          onOpenChange={() => setOpen((now) => (now === 'menu' ? undefined : now))}
        >
          <Stack $gap={12}>
            <Menu entries={entries} />
            {isLive && !doNotContact && (
              <>
                <Aside>Send them the day, the place and their own link to move or cancel.</Aside>
                <TellButtons booking={booking} isOwed={false} />
              </>
            )}
          </Stack>
        </Dialog>
      )}
      {open === 'move' && (
        <ClassChoice
          title={move}
          classes={others}
          onChoose={(to) => call('PATCH /api/bookings/{id}', { params: { id }, body: { eventId: to } })}
          onClose={close}
        />
      )}
      {open === 'cancel' && (
        <Confirm
          title="Cancel this booking?"
          action="Cancel the booking"
          onConfirm={() =>
            call('PATCH /api/bookings/{id}', { params: { id }, body: { status: 'cancelled' } })
          }
          onClose={close}
        >
          {name} leaves the class on {formatSlot(event)}.
          {status === 'booked' && ' If anyone is waiting, the first of them gets the place at once.'}
        </Confirm>
      )}
    </>
  );
}
