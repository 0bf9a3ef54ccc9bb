import type { PaymentMode } from '@parkota/api-contract';
import { MODE_NAMES, PAYMENT_MODES } from '@parkota/api-contract/rules/fees';
import { useId, type ReactNode } from 'react';
import styled from 'styled-components';
import { Group } from './group';

const Choices = styled.div`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 6px;
  label {
    position: relative;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  span {
    display: grid;
    place-items: center;
    min-height: 44px;
    padding-inline: 8px;
    border-radius: 22px;
    background: var(--dune);
    font-size: 14px;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  :checked + span {
    background: var(--ink);
    color: #fff;
    forced-color-adjust: none;
  }
  input:focus-visible + span {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
`;

interface ModeChoiceProps {
  legend: string;
  /** The label of a first choice, for when no money need change hands. */
  none?: string;
  mode: PaymentMode | undefined;
  onChange: (mode: PaymentMode | undefined) => void;
  error: string | undefined;
}

/** Every mode is in view, so that choosing one is a single tap. */
export function ModeChoice({ legend, none, mode, onChange, error }: ModeChoiceProps): ReactNode {
  const name = useId();
  return (
    <Group legend={legend} role="radiogroup" error={mode ? undefined : error}>
      <Choices>
        {(none ? [undefined, ...PAYMENT_MODES] : PAYMENT_MODES).map((one) => (
          <label key={one ?? 'none'}>
            <input type="radio" name={name} checked={one === mode} onChange={() => onChange(one)} />
            <span>{one ? MODE_NAMES[one] : none}</span>
          </label>
        ))}
      </Choices>
    </Group>
  );
}
