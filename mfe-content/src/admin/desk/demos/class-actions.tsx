import type { DemoClass } from '@parkota/api-contract';
import { Actions, Button, ButtonLink } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { Confirm } from '../../shared/ui/confirm';
import { RepeatDialog } from '../../shared/ui/repeat-dialog';
import { counted } from '../../shared/ui/words';

/** The owner's changes to the class itself. */
export function ClassActions({
  event,
  onDone,
}: {
  event: DemoClass;
  onDone: (notice: string) => void;
}): ReactNode {
  const [open, setOpen] = useState<'repeat' | 'cancel'>();
  const refreshSite = useSiteRefresh();
  const close = (): void => setOpen(undefined);
  const expected = event.counts.booked + event.counts.waiting;
  if (event.isCancelled) return null;
  return (
    <Actions>
      <ButtonLink $look="outline" href={`/admin/content/events/${event.id}`}>
        Edit the class
      </ButtonLink>
      <Button $look="outline" onClick={() => setOpen('repeat')}>
        Repeat weekly
      </Button>
      {event.counts.came + event.counts.absent === 0 && (
        <Button $look="quiet" onClick={() => setOpen('cancel')}>
          Cancel the class
        </Button>
      )}
      {open === 'repeat' && <RepeatDialog event={event} onDone={onDone} onClose={close} />}
      {open === 'cancel' && (
        <Confirm
          title="Cancel this class?"
          action="Cancel the class"
          onConfirm={() =>
            call('DELETE /api/lists/{list}/{id}', { params: { list: 'events', id: event.id } }).then(
              refreshSite,
            )
          }
          onClose={close}
        >
          It leaves the site at once, and goes into the bin.
          {expected > 0 &&
            ` Nothing is sent by itself: ${counted(expected, 'person is', 'people are')} then listed to be told.`}
        </Confirm>
      )}
    </Actions>
  );
}
