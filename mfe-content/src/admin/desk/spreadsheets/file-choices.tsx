import type { ImportChoices, ImportPreview, StatusMeaning } from '@parkota/api-contract';
import { SelectField } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { counted, inWords } from '../../shared/ui/words';
import { STATUSES } from '../leads/words';
import { Folded } from './folded';

export const Fields = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 210px), 1fr));
  align-items: start;
  gap: 12px 16px;
  overflow-wrap: anywhere;
  > * {
    min-width: 0;
  }
`;

const NOT_FIELDS = ['other', 'ignored'];
/** The rest are mostly found in this site's own exports. */
const USUAL = [
  ...NOT_FIELDS,
  'name',
  'firstName',
  'middleName',
  'lastName',
  'phone',
  'countryCode',
  'email',
  'topic',
  'message',
  'createdAt',
  'status',
  'lostReason',
  'followUpAt',
  'assignee',
  'doNotContact',
  'source',
  'utm_campaign',
];
const STATUS_MEANINGS: [StatusMeaning, string][] = [
  ['text', 'Keep as text'],
  ...STATUSES.map((status): [StatusMeaning, string] => [status, inWords(status)]),
  ['do-not-contact', 'Do not contact'],
];
const HEADER_ROWS = 10;

export interface ChoicesProps {
  preview: ImportPreview;
  /** The preview's, with the changes that it has not yet answered. */
  choices: ImportChoices;
  onChange: (change: ImportChoices) => void;
}

/** What only the person can know of some files. */
export function SheetAndDates({ preview, choices, onChange }: ChoicesProps): ReactNode {
  if (preview.sheets.length < 2 && !preview.needsDateOrder) return null;
  return (
    <Fields>
      {preview.sheets.length > 1 && (
        <SelectField
          label="Sheet"
          value={choices.sheet ?? ''}
          onChange={({ target }) => onChange({ sheet: target.value })}
        >
          <option value="" disabled>
            Choose one
          </option>
          {preview.sheets.map((name) => (
            <option key={name} value={name.trim()}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {preview.needsDateOrder && (
        <SelectField
          label="Dates are written"
          value={choices.dateOrder ?? ''}
          onChange={({ target }) =>
            onChange({ dateOrder: target.value === 'day-first' ? 'day-first' : 'month-first' })
          }
        >
          <option value="" disabled>
            Choose one
          </option>
          <option value="day-first">Day first (31/01)</option>
          <option value="month-first">Month first (01/31)</option>
        </SelectField>
      )}
    </Fields>
  );
}

export function Columns({
  preview,
  choices: { columns = [], headerRow = 0 },
  onChange,
}: ChoicesProps): ReactNode {
  const unknown = columns.filter(
    (meaning, at) => meaning === 'other' && preview.columns[at]?.examples.length,
  ).length;
  const usual = USUAL.flatMap((name) => preview.meanings.filter(({ meaning }) => meaning === name));
  const groups = { Usual: usual, More: preview.meanings.filter((meaning) => !usual.includes(meaning)) };
  const headerRows = new Set([...Array(HEADER_ROWS + 1).keys(), headerRow]);
  return (
    <Folded
      title="What each column is"
      gist={unknown > 0 ? `${counted(unknown, 'column')} kept as text` : 'all recognised'}
      needsLook={preview.question?.about === 'columns' || (unknown > 0 && !columns.includes('phone'))}
    >
      <Fields>
        {preview.columns.map(
          ({ heading, examples }, at) =>
            (heading || examples.length > 0) && (
              <SelectField
                key={at}
                label={heading || `Column ${at + 1}`}
                hint={examples[0] ?? 'Empty'}
                value={columns[at]}
                onChange={({ target }) =>
                  onChange({
                    columns: columns.map((meaning, place) => (place === at ? target.value : meaning)),
                  })
                }
              >
                {Object.entries(groups).map(([group, meanings]) => (
                  <optgroup key={group} label={group}>
                    {meanings.map(({ meaning, label }) => (
                      <option key={meaning} value={meaning}>
                        {label}
                      </option>
                    ))}
                  </optgroup>
                ))}
              </SelectField>
            ),
        )}
      </Fields>
      <Fields>
        <SelectField
          label="The headings are in"
          value={headerRow}
          onChange={({ target }) => onChange({ headerRow: Number(target.value) })}
        >
          {[...headerRows].map((row) => (
            <option key={row} value={row}>
              {row === 0 ? 'No row: the list has none' : `Row ${row}`}
            </option>
          ))}
        </SelectField>
      </Fields>
    </Folded>
  );
}

export function StatusWords({
  preview: { statusWords },
  choices: { statuses = {} },
  onChange,
}: ChoicesProps): ReactNode {
  if (statusWords.length === 0) return null;
  const unknown = statusWords.filter(({ word }) => statuses[word] === 'text').length;
  return (
    <Folded
      title="What each status means"
      gist={unknown > 0 ? `${counted(unknown, 'word')} not known` : 'all recognised'}
      needsLook={unknown > 0}
    >
      <Fields>
        {statusWords.map(({ word, rows }) => (
          <SelectField
            key={word}
            label={`“${word}”`}
            hint={counted(rows, 'row')}
            value={statuses[word]}
            onChange={({ target }) =>
              onChange({
                statuses: { ...statuses, [word]: STATUS_MEANINGS[target.selectedIndex]?.[0] ?? 'text' },
              })
            }
          >
            {STATUS_MEANINGS.map(([meaning, label]) => (
              <option key={meaning} value={meaning}>
                {label}
              </option>
            ))}
          </SelectField>
        ))}
      </Fields>
    </Folded>
  );
}
