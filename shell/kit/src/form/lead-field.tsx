import { useId, type ComponentProps, type ReactNode } from 'react';
import styled from 'styled-components';
import { Checkbox, Fault, SelectField, TextArea, TextField } from './controls';
import type { FormWords } from './form-words';
import type { Field } from './spec';

// No maxlength on a phone: it would cut an autofilled "+91 …" into a wrong number.
const INPUTS: Partial<Record<Field['kind'], ComponentProps<'input'>>> = {
  name: { autoComplete: 'name' },
  email: { type: 'email', autoComplete: 'email' },
  phone: { type: 'tel', autoComplete: 'tel' },
};

const Checklist = styled.fieldset<{ $isShort: boolean }>`
  overflow-wrap: anywhere;
  legend {
    padding: 0;
    font-size: 14px;
    font-weight: 600;
  }
  div {
    display: grid;
    grid-template-columns: repeat(
      auto-fill,
      minmax(min(100%, ${({ $isShort }) => ($isShort ? 120 : 220)}px), 1fr)
    );
    column-gap: 16px;
  }
  > div:has(small) {
    grid-template-columns: 100%;
  }
  label small {
    display: block;
    margin-bottom: 10px;
    color: var(--soft);
  }
`;

interface LeadFieldProps {
  field: Field;
  words: FormWords;
  /** What was typed before a post without scripts failed, or what the page has chosen for the visitor. */
  values?: string[];
  error?: string;
}

export function LeadField({ field, words, values = [], error }: LeadFieldProps): ReactNode {
  const { kind, name, hint, optional, options = [] } = field;
  const faultId = useId();
  const label = optional ? `${field.label} ${words.optional}` : field.label;
  const common = { name, label, hint, error, required: !optional, defaultValue: values[0] };

  if (kind === 'message') return <TextArea {...common} />;
  if (kind === 'select') {
    return (
      <SelectField {...common}>
        <option value="">{field.placeholder}</option>
        {options.map(({ label: text, value = text }) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </SelectField>
    );
  }
  if (kind !== 'checklist' && kind !== 'radios')
    return <TextField {...INPUTS[kind]} {...common} title={kind === 'phone' ? words.phone : undefined} />;
  return (
    <Checklist
      aria-describedby={error && faultId}
      $isShort={options.every((option) => option.label.length < 12)}
    >
      <legend>{label}</legend>
      <div>
        {options.map(({ label: text, value = text, note }) => (
          <Checkbox
            key={value}
            {...(kind === 'radios' && { type: 'radio', required: !optional })}
            name={name}
            label={
              note ? (
                <span>
                  {text} <small>{note}</small>
                </span>
              ) : (
                text
              )
            }
            value={value}
            defaultChecked={values.includes(value)}
            aria-invalid={error ? true : undefined}
          />
        ))}
      </div>
      {error && <Fault id={faultId}>{error}</Fault>}
    </Checklist>
  );
}
