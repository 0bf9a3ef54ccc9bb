import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { TextField, useSite } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { FormDialog } from '../../shared/ui/form-dialog';
import { Pair, Pills } from '../../shared/ui/parts';
import { useNow } from '../leads/when';

export const PERIODS = [
  { days: 7, label: '7 days' },
  { days: 30, label: '30 days' },
  { days: 90, label: '90 days' },
  { days: 365, label: 'A year' },
];

interface Period {
  /** Left out when the period was chosen by its dates. */
  days?: number;
  from: string;
  to: string;
}

/** The days that the address asks for, or else the last 30. */
export function usePeriod(periods = PERIODS): Period {
  const [params] = useSearchParams();
  const today = dayOf(new Date(useNow()), useSite().timeZone);
  const days = periods.find((period) => String(period.days) === params.get('days'))?.days ?? 30;
  return {
    days: params.has('from') ? undefined : days,
    from: params.get('from') ?? addDays(today, 1 - days),
    to: params.get('to') ?? today,
  };
}

interface PeriodChoiceProps extends Period {
  path: string;
  periods?: typeof PERIODS;
}

export function PeriodChoice({ path, periods = PERIODS, days, from, to }: PeriodChoiceProps): ReactNode {
  const navigate = useNavigate();
  const [isChoosing, setIsChoosing] = useState(false);
  return (
    <>
      <Pills as="nav" aria-label="Period">
        {periods.map((period) => (
          <a
            key={period.days}
            href={`${path}?days=${period.days}`}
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
          onSubmit={async (fields) => navigate(`${path}?${new URLSearchParams(fields)}`)}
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
