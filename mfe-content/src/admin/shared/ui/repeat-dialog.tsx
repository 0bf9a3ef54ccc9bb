import { formatSlot, MOST_WEEKS } from '@parkota/api-contract/rules/class-times';
import { TextField } from '@parkota/kit';
import type { ReactNode } from 'react';
import { call } from '../api/call';
import { useSiteRefresh } from '../api/use-site-refresh';
import { FormDialog } from './form-dialog';
import { counted } from './words';

interface RepeatDialogProps {
  event: { id: number; title: string; date: string; time: string | null };
  onDone: (notice: string) => void;
  onClose: () => void;
}

export function RepeatDialog({ event, onDone, onClose }: RepeatDialogProps): ReactNode {
  const refreshSite = useSiteRefresh();
  async function repeat({ weeks }: Record<string, string>): Promise<void> {
    const { items } = await call('POST /api/events/{id}/repeat', {
      params: { id: event.id },
      body: { weeks: Number(weeks) },
    });
    await refreshSite();
    onDone(
      items.length > 0 ? `Added ${counted(items.length, 'more week')}.` : 'Those weeks have it already.',
    );
  }
  return (
    <FormDialog title="Repeat weekly" action="Repeat" onSubmit={repeat} onClose={onClose}>
      {(faults) => (
        <>
          <p>
            <b>{event.title}</b>, on {formatSlot(event)}, is copied to the same day and time of the coming
            weeks.
          </p>
          <TextField
            name="weeks"
            type="number"
            label="For how many more weeks"
            defaultValue={4}
            min={1}
            max={MOST_WEEKS}
            required
            error={faults.weeks}
          />
        </>
      )}
    </FormDialog>
  );
}
