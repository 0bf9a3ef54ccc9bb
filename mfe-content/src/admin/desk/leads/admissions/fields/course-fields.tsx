import type { BatchIntake } from '@parkota/api-contract';
import { SelectField } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useRead } from '../../../../shared/api/queries';
import { useCatalogue } from '../../../../shared/api/use-catalogue';
import { useToday } from '../use-today';
import { shortDay } from '../words';
import type { Faults } from './rupees-field';

export interface Course {
  interest: string | null;
  batchId: number | null;
}

function seatsOf({ capacity, taken }: BatchIntake): string {
  if (capacity === null) return '';
  return taken < capacity ? ` (${capacity - taken} left)` : ' (full)';
}

interface CourseFieldsProps {
  course: Course;
  onChange: (course: Course) => void;
  faults: Faults;
}

export function CourseFields({
  course: { interest, batchId },
  onChange,
  faults,
}: CourseFieldsProps): ReactNode {
  const today = useToday();
  const catalogue = useCatalogue();
  const { data, error } = useRead('GET /api/leads/batches');
  const offered = (data?.items ?? []).filter((one) => !interest || one.interest === interest);
  // Those still to come go first; someone may also join late.
  const begun = offered.filter(({ date }) => date < today);
  begun.reverse();
  const batches = [...offered.filter(({ date }) => date >= today), ...begun];

  function chooseBatch(value: string): void {
    const batch = batches.find(({ id }) => String(id) === value);
    onChange({ interest: batch?.interest ?? interest, batchId: batch?.id ?? null });
  }

  return (
    <>
      <SelectField
        label="Course or service"
        value={interest ?? ''}
        error={faults.interest}
        onChange={({ target }) => onChange({ interest: target.value || null, batchId: null })}
      >
        <option value="">Not given</option>
        {interest && catalogue.lacks(interest) && (
          <option value={interest}>{catalogue.nameOf(interest)}</option>
        )}
        {catalogue.options}
      </SelectField>
      {(batches.length > 0 || error) && (
        <SelectField
          label="Batch"
          value={batchId ?? ''}
          hint={
            batches.find(({ id }) => id === batchId)?.sample
              ? 'This batch is an invented sample. Its date and seats may not be real.'
              : undefined
          }
          error={faults.batchId ?? error?.message}
          onChange={({ target }) => chooseBatch(target.value)}
        >
          <option value="">None</option>
          {batches.map((one) => (
            <option key={one.id} value={one.id}>
              {`${one.sample ? 'Sample: ' : ''}${shortDay(one.date)}${seatsOf(one)}, ${one.course}`}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );
}
