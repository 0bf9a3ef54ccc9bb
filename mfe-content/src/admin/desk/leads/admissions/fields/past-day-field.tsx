import { isOldDate } from '@parkota/api-contract/rules/fees';
import { Checkbox, formatDay, TextField } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useToday } from '../use-today';

interface PastDayFieldProps {
  label: string;
  day: string;
  /** The old date that was said to be right. */
  confirmedDay?: string;
  error?: string;
  onChange: (day: string) => void;
  onConfirm: (day?: string) => void;
}

/** A date that cannot be corrected later, so one of long ago is spelled out to be confirmed. */
export function PastDayField(props: PastDayFieldProps): ReactNode {
  const { label, day, confirmedDay, error, onChange, onConfirm } = props;
  const today = useToday();
  return (
    <>
      <TextField
        label={label}
        type="date"
        value={day}
        error={error}
        onChange={({ target }) => onChange(target.value)}
      />
      {day.startsWith('20') && isOldDate(day, today) && (
        <Checkbox
          label={`Yes, it was on ${formatDay(day)}`}
          checked={confirmedDay === day}
          onChange={({ target }) => onConfirm(target.checked ? day : undefined)}
        />
      )}
    </>
  );
}
