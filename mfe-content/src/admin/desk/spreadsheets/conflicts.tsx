import type { ImportChoices, ImportConflicts } from '@parkota/api-contract';
import { Checkbox, Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import { When } from '../leads/when';
import { counted, formatNumber, inWords } from '../../shared/ui/words';
import { Table } from '../../shared/ui/table';

type Conflict = ImportConflicts['items'][number];

const FIELDS: Record<Conflict['field'], string> = {
  status: 'status',
  followUpAt: 'follow-up',
  assignee: 'counsellor',
  paid: 'paid so far',
  company: 'company',
  expectedValue: 'expected value',
};

function Value({ field, value }: { field: Conflict['field']; value: string | null }): ReactNode {
  if (value === null) return 'None';
  if (field === 'followUpAt') return <When at={value} />;
  return field === 'status' ? inWords(value) : value;
}

interface ConflictsProps {
  conflicts: ImportConflicts;
  choices: ImportChoices;
  onChange: (change: ImportChoices) => void;
}

/** Asks who is right where a file differs from what staff have set. */
export function Conflicts({ conflicts: { count, items }, choices, onChange }: ConflictsProps): ReactNode {
  if (count === 0) return null;
  return (
    <Stack $gap={8}>
      <h3>The file differs from the desk in {counted(count, 'place')}</h3>
      <Table aria-label="Differences">
        <thead>
          <tr>
            <th>Where</th>
            <th>At the desk</th>
            <th>In the file</th>
          </tr>
        </thead>
        <tbody>
          {items.map(({ row, field, atDesk, inFile }) => (
            <tr key={`${row} ${field}`}>
              <th scope="row">
                Row {row}, {FIELDS[field]}
              </th>
              <td data-label="At the desk">
                <Value field={field} value={atDesk} />
              </td>
              <td data-label="In the file">
                <Value field={field} value={inFile} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {count > items.length && <p>And {formatNumber(count - items.length)} more.</p>}
      <fieldset aria-label="Which is right?">
        {[false, true].map((replacesStaffWork) => (
          <Checkbox
            key={String(replacesStaffWork)}
            type="radio"
            name="replacesStaffWork"
            label={replacesStaffWork ? 'Use what the file says' : 'Keep what was set at the desk'}
            checked={(choices.replacesStaffWork ?? false) === replacesStaffWork}
            onChange={() => onChange({ replacesStaffWork })}
          />
        ))}
      </fieldset>
    </Stack>
  );
}
