import { FEE_LIMITS } from '@parkota/api-contract/rules/fees';
import { Icon, IconButton, TextField, visuallyHidden } from '@parkota/kit';
import { Plus, X } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ALARM, TextButton } from '../../../../shared/ui/parts';
import { useToday } from '../use-today';
import { Group } from './group';
import { fitToFee, leftInWords, leftToPlace, splitEvenly, withAnotherRow, type PlanRow } from './plan';
import { RupeesField, type Faults } from './rupees-field';

const Row = styled.div`
  position: relative;
  display: grid;
  grid-template-columns: minmax(150px, 1fr) minmax(0, 1fr) 32px;
  gap: 6px;
  label {
    ${visuallyHidden}
  }
  && input {
    padding-inline: 8px;
  }
`;

const Line = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  align-items: center;
  column-gap: 12px;
`;

const Left = styled(Line)<{ $isPlaced: boolean }>`
  min-height: 44px;
  padding-inline: 12px;
  border-radius: var(--radius-control);
  background: ${({ $isPlaced }) => ($isPlaced ? 'var(--mint)' : '#fdebe8')};
  color: ${({ $isPlaced }) => ($isPlaced ? 'var(--teal)' : ALARM)};
  font-size: 15px;
  font-weight: 600;
  --accent: var(--ink);
  span {
    padding-block: 8px;
  }
  button {
    text-decoration: underline;
  }
`;

interface PlanFieldsProps {
  fee: number;
  rows: PlanRow[];
  onChange: (rows: PlanRow[]) => void;
  faults: Faults;
}

export function PlanFields({ fee, rows, onChange, faults }: PlanFieldsProps): ReactNode {
  const today = useToday();
  const left = leftToPlace(rows, fee);
  const change = (index: number, to: Partial<PlanRow>): void =>
    onChange(rows.map((row, at) => (at === index ? { ...row, ...to } : row)));
  return (
    <Group legend="Instalments" error={left === 0 ? undefined : faults.instalments}>
      {rows.map(({ dueOn, amount }, index) => (
        <Row key={index}>
          <TextField
            label={`Date of instalment ${index + 1}`}
            type="date"
            max="2099-12-31"
            value={dueOn}
            error={faults[`instalments.${index}.dueOn`]}
            onChange={({ target }) => change(index, { dueOn: target.value })}
          />
          <RupeesField
            label={`Amount of instalment ${index + 1}`}
            value={amount}
            error={faults[`instalments.${index}.amount`]}
            onChange={(typed) => change(index, { amount: typed })}
          />
          <IconButton
            aria-label={`Remove instalment ${index + 1}`}
            onClick={() => onChange(rows.filter((_, at) => at !== index))}
          >
            <Icon icon={X} />
          </IconButton>
        </Row>
      ))}
      <Line style={{ marginBlock: -6 }}>
        {rows.length < FEE_LIMITS.instalments && (
          <TextButton onClick={() => onChange(withAnotherRow(rows, fee, today))}>
            <Icon icon={Plus} size={18} />
            Add an instalment
          </TextButton>
        )}
        {rows.length > 1 && (
          <TextButton onClick={() => onChange(splitEvenly(rows, fee))}>Split evenly</TextButton>
        )}
      </Line>
      <Left $isPlaced={left === 0}>
        <span role="status">{leftInWords(left)}</span>
        {left !== 0 && (
          <TextButton onClick={() => onChange(fitToFee(rows, fee, today))}>Adjust the last</TextButton>
        )}
      </Left>
    </Group>
  );
}
