import type { DeskHours, DeskSettings } from '@parkota/api-contract';
import { Actions, Button, Checkbox, Notice, Stack, TextField, useSite } from '@parkota/kit';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';
import { Aside } from '../../shared/ui/parts';

const DAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const WEEK = [1, 2, 3, 4, 5, 6, 0];

const Day = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
  > :first-child {
    flex: 0 0 140px;
  }
  > span {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }
  [type='time'] {
    height: 44px;
    padding-inline: 6px;
    border: 1px solid #83879b;
    border-radius: var(--radius-control);
    background: #fff;
  }
`;

/** A time input has no 24:00, so a day that closes at 00:00 is open until midnight. */
const asInput = (time: string): string => time.replace('24:00', '00:00');

export function HoursForm({ settings }: { settings: DeskSettings }): ReactNode {
  const { timeZone } = useSite();
  const { run, isBusy, error } = useAction();
  const [hours, setHours] = useState(settings.hours);
  const [minutes, setMinutes] = useState(String(settings.answerWithinMinutes));
  const [saved, setSaved] = useState<string>();
  const body = { hours, answerWithinMinutes: Number(minutes) };

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(() => call('PATCH /api/desk', { body }).then(() => setSaved(JSON.stringify(body))));
  }

  function time(span: DeskHours[number], end: 'opens' | 'closes'): ReactNode {
    const change = (value: string): void =>
      setHours(
        hours.map((one) =>
          one === span ? { ...span, [end]: end === 'closes' && value === '00:00' ? '24:00' : value } : one,
        ),
      );
    return (
      <input
        type="time"
        aria-label={`${DAYS[span.day]} ${end}`}
        required
        value={asInput(span[end])}
        onChange={({ target }) => change(target.value)}
      />
    );
  }

  function toggle(day: number, isOpen: boolean): void {
    const others = hours.filter((span) => span.day !== day);
    setHours(isOpen ? [...others, { opens: '10:00', closes: '19:00', ...others[0], day }] : others);
  }

  return (
    <Stack as="form" $gap={12} onSubmit={submit}>
      <TextField
        label="Answer within, in minutes"
        hint="A lead that nobody has touched by then is marked late, and you are told once."
        inputMode="numeric"
        value={minutes}
        error={error?.fields.answerWithinMinutes}
        onChange={({ target }) => setMinutes(target.value)}
      />
      <Aside>
        Only these hours count, in {timeZone}. The opening hours that visitors read are under Settings.
      </Aside>
      <Stack $gap={4}>
        {WEEK.map((day) => (
          <Day key={day}>
            <Checkbox
              label={DAYS[day]}
              checked={hours.some((span) => span.day === day)}
              onChange={({ target }) => toggle(day, target.checked)}
            />
            {hours
              .filter((span) => span.day === day)
              .map((span, place) => (
                <span key={place}>
                  {time(span, 'opens')} to {time(span, 'closes')}
                </span>
              ))}
          </Day>
        ))}
      </Stack>
      {error && !error.fields.answerWithinMinutes && <Notice tone="error">{error.message}</Notice>}
      <Actions>
        <Button type="submit" disabled={isBusy}>
          Save the hours
        </Button>
        <Aside role="status">{saved === JSON.stringify(body) && 'Saved'}</Aside>
      </Actions>
    </Stack>
  );
}
