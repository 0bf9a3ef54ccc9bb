import { formatSlot } from '@parkota/api-contract/rules/class-times';
import type { ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { formatNumber } from '../../shared/ui/words';
import { ReportTable } from '../results/report-table';
import { classPath } from './words';

interface DemoResultsProps {
  from: string;
  to: string;
  mayOpenLeads: boolean;
}

export function DemoResults({ from, to, mayOpenLeads }: DemoResultsProps): ReactNode {
  const results = useRead('GET /api/results/demos', { query: { from, to } }).data;
  if (!results?.items.length) return null;
  const { booked, came, admitted } = results.total;
  return (
    <ReportTable
      title="Demo classes"
      note={`${formatNumber(booked)} booked, ${formatNumber(came)} came, and ${formatNumber(admitted)} of those have been admitted since. By the day of the class.`}
      what="Class"
      rows={results.items}
      nameOf={({ event }) => `${formatSlot(event)}: ${event.title}`}
      columns={[
        {
          label: 'Booked',
          value: (row) => row.booked,
          link: ({ eventId }) => mayOpenLeads && eventId !== null && classPath(eventId),
        },
        { label: 'Came', value: (row) => row.came },
        { label: 'Admitted', value: (row) => row.admitted },
      ]}
    />
  );
}
