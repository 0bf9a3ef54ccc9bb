import { TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { FormDialog } from '../../shared/ui/form-dialog';
import { Pair, Pills } from '../../shared/ui/parts';

export const PERIODS = [
  { days: 7, label: '7 days' },
  { days: 30, label: '30 days' },
  { days: 90, label: '90 days' },
  { days: 365, label: 'A year' },
];

interface PeriodChoiceProps {
  /** Left out when the period was chosen by its dates. */
  days?: number;
  from: string;
  to: string;
}

export function PeriodChoice({ days, from, to }: PeriodChoiceProps): ReactNode {
  const navigate = useNavigate();
  const [isChoosing, setIsChoosing] = useState(false);
  return (
    <>
      <Pills as="nav" aria-label="Period">
        {PERIODS.map((period) => (
          <a
            key={period.days}
            href={`/admin/results?days=${period.days}`}
            aria-current={period.days === days || undefined}
          >
            {period.label}
          </a>
        ))}
        <button type="button" aria-current={!days || undefined} onClick={() => setIsChoosing(true)}>
          Choose dates
        </button>
      </Pills>
      {isChoosing && (
        <FormDialog
          title="Choose dates"
          action="Show"
          onSubmit={async (fields) => navigate(`/admin/results?${new URLSearchParams(fields)}`)}
          onClose={() => setIsChoosing(false)}
        >
          {() => (
            <Pair>
              <TextField label="First day" name="from" type="date" defaultValue={from} required />
              <TextField label="Last day" name="to" type="date" defaultValue={to} required />
            </Pair>
          )}
        </FormDialog>
      )}
    </>
  );
}
