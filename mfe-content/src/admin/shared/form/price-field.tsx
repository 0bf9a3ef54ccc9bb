import { formatRupees, readRupees } from '@parkota/api-contract/rules/rupees';
import { MOST_PRICE_INSTALMENTS } from '@parkota/contract/documents';
import { Button, Icon, IconButton, TextField } from '@parkota/kit';
import { Plus, Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useField } from './form-context';
import { Hint } from './notes';
import { asData, asList, asText, type FieldProps } from './schema';

const Plan = styled.div`
  display: grid;
  justify-items: start;
  gap: 12px;
  > div {
    width: 100%;
  }
`;

const Row = styled.fieldset`
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
  align-items: start;
  gap: 0 12px;
  min-width: 0;
  width: 100%;
  margin: 0;
  padding: 0;
  border: 0;
  legend {
    padding: 0;
    color: var(--soft);
    font-size: 14px;
  }
  > button {
    margin-top: 26px;
  }
`;

const DAYS_BETWEEN = 30;
/** An empty amount is 0, and empty days are this. A draft can hold both, and publishing refuses them. */
const NO_DAYS = -1;

/** What cannot be read stays as typed, so that a save is refused and nothing is lost. */
function read(typed: string): number | string {
  const amount = typed.trim() ? readRupees(typed) : 0;
  return typeof amount === 'number' ? amount : typed.trim();
}

const counted = (value: unknown): number => (typeof value === 'number' ? value : 0);

interface AmountProps {
  name: string;
  label: string;
  hint?: string;
  error?: string;
  value: unknown;
  onChange: (value: number | string) => void;
}

function Amount({ value, onChange, error, ...input }: AmountProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const stored = counted(value) > 0 ? counted(value).toLocaleString('en-IN') : asText(value);
  const unread = typed === undefined && asText(value) ? readRupees(stored) : 0;
  return (
    <TextField
      {...input}
      inputMode="numeric"
      autoComplete="off"
      value={typed ?? stored}
      error={typeof unread === 'number' ? error : unread.fault}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(read(target.value));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

function leftInWords(left: number): string {
  if (left === 0) return 'The instalments add up to the price.';
  return left > 0
    ? `${formatRupees(left)} is not in any instalment yet.`
    : `The instalments are ${formatRupees(-left)} more than the price.`;
}

export function PriceField({ schema, path }: FieldProps): ReactNode {
  const { value, set, error } = useField(path);
  const { amount = 0, instalments } = asData(value);
  const parts = asList(instalments).map(asData);
  const left = parts.reduce((rest, part) => rest - counted(part.amount), counted(amount));

  function change(next: { amount?: unknown; instalments?: object[] }): void {
    const price = { amount, instalments: parts, ...next };
    set(price.amount === 0 && price.instalments.length === 0 ? null : price);
  }
  function changePart(at: number, next: object): void {
    change({ instalments: parts.map((part, index) => (index === at ? { ...part, ...next } : part)) });
  }
  function add(): void {
    const last = parts.at(-1);
    const half = Math.ceil(left / 2);
    const added = last
      ? [{ afterDays: counted(last.afterDays) + DAYS_BETWEEN, amount: Math.max(left, 0) }]
      : [
          { afterDays: 0, amount: half },
          { afterDays: DAYS_BETWEEN, amount: left - half },
        ];
    change({ instalments: [...parts, ...added] });
  }

  return (
    <Plan>
      <Amount
        name={path}
        label={schema.title}
        hint={schema.description}
        error={error}
        value={amount}
        onChange={(typed) => change({ amount: typed })}
      />
      {parts.map((part, at) => (
        <Row key={at}>
          <legend>Instalment {at + 1}</legend>
          <Amount
            name={`${path}.instalments.${at}.amount`}
            label="Amount"
            value={part.amount}
            onChange={(typed) => changePart(at, { amount: typed })}
          />
          <TextField
            type="number"
            name={`${path}.instalments.${at}.afterDays`}
            label="After days"
            min={0}
            value={part.afterDays === NO_DAYS ? '' : counted(part.afterDays)}
            onChange={({ target }) =>
              changePart(at, { afterDays: target.value ? target.valueAsNumber : NO_DAYS })
            }
          />
          <IconButton
            aria-label={`Remove instalment ${at + 1}`}
            onClick={() => change({ instalments: parts.filter((_, index) => index !== at) })}
          >
            <Icon icon={Trash2} />
          </IconButton>
        </Row>
      ))}
      {parts.length > 0 && <Hint aria-live="polite">{leftInWords(left)} Days count from the admission.</Hint>}
      {counted(amount) > 1 && parts.length < MOST_PRICE_INSTALMENTS && (
        <Button $look="quiet" onClick={add}>
          <Icon icon={Plus} /> {parts.length > 0 ? 'Add instalment' : 'Allow instalments'}
        </Button>
      )}
    </Plan>
  );
}
