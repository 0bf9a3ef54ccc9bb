import { formatRupees } from '@parkota/api-contract/rules/rupees';
import type { NewLine } from '../history';
import type { StateChange } from '../state/change-state';
import type { LeadRow } from '../tables';

/** The lines of history that tell of another company or expected value. */
export function dealLinesOf(was: LeadRow, change: StateChange): NewLine[] {
  const { chosenCompany, expectedValue } = { ...was, ...change };
  const lines: (Pick<NewLine, 'value' | 'note'> | false)[] = [
    chosenCompany !== was.chosenCompany && { value: 'company', note: chosenCompany || null },
    expectedValue !== was.expectedValue && {
      value: 'expected-value',
      note: expectedValue === null ? null : formatRupees(expectedValue),
    },
  ];
  return lines.flatMap((line) => (line ? { ...line, kind: 'deal', leadId: was.id } : []));
}
