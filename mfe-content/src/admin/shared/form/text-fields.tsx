import { mendPastedBullets } from '@parkota/api-contract/rules/pasted-text';
import { TextArea, TextField } from '@parkota/kit';
import { useId, type ChangeEvent, type ReactNode } from 'react';
import styled from 'styled-components';
import { useField } from './form-context';
import { asText, type FieldProps } from './schema';

type Input = HTMLInputElement | HTMLTextAreaElement;

interface TextProps {
  name: string;
  label: string;
  hint: string | undefined;
  error: string | undefined;
  required: boolean;
  value: string;
  onChange: (event: ChangeEvent<Input>) => void;
}

/** Ties a text control to its field. `bullet` is what a bullet that is pasted from Word becomes. */
export function useText({ schema, path }: FieldProps, bullet?: string): TextProps {
  const { value, set, error } = useField(path);
  function onChange({ target }: ChangeEvent<Input>): void {
    const text = mendPastedBullets(target.value, bullet);
    if (text !== target.value) {
      // Left to React, the caret would jump to the end.
      const caret = text.length - (target.value.length - (target.selectionEnd ?? 0));
      target.value = text;
      if (target.selectionEnd !== null) target.setSelectionRange(caret, caret);
    }
    set(text === '' && schema.type.includes('null') ? null : text);
  }
  const { title: label, description: hint, minLength } = schema;
  return { name: path, label, hint, error, required: Boolean(minLength), value: asText(value), onChange };
}

const TYPES = { email: 'email', tel: 'tel', uri: 'url', slug: 'text', 'time-of-day': 'time' };

const Colour = styled.div`
  display: grid;
  grid-template-columns: 56px minmax(0, 1fr);
  align-items: center;
  gap: 14px;
  > input {
    width: 56px;
    height: 56px;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
`;

/** A picker, and beside it the code, which is how a designer hands a colour over. */
function ColourField(field: FieldProps): ReactNode {
  const text = useText(field);
  return (
    <Colour>
      <input
        type="color"
        aria-label={`Pick: ${field.schema.title}`}
        value={/^#[\da-f]{6}$/i.test(text.value) ? text.value : '#ffffff'}
        onChange={text.onChange}
      />
      <TextField {...text} autoCapitalize="none" autoComplete="off" />
    </Colour>
  );
}

/** Some browsers still list India's zone by its old name. */
const timeZones = (): string[] =>
  Intl.supportedValuesOf?.('timeZone').map((zone) => zone.replace('Calcutta', 'Kolkata')) ?? [];

export function LineField(field: FieldProps): ReactNode {
  const { widget, format } = field.schema;
  const text = useText(field);
  const id = useId();
  if (widget === 'date') return <TextField {...text} type="date" />;
  if (format === 'color') return <ColourField {...field} />;
  if (format === 'time-zone') {
    return (
      <>
        <TextField {...text} list={id} autoComplete="off" />
        <datalist id={id}>
          {timeZones().map((zone) => (
            <option key={zone}>{zone}</option>
          ))}
        </datalist>
      </>
    );
  }
  return <TextField {...text} type={format ? TYPES[format] : 'text'} autoComplete="off" />;
}

export function ParagraphField(field: FieldProps): ReactNode {
  return <TextArea {...useText(field)} />;
}

export function NumberField({ schema, path }: FieldProps): ReactNode {
  const { value, set, error } = useField(path);
  return (
    <TextField
      type="number"
      name={path}
      label={schema.title}
      hint={schema.description}
      min={schema.minimum}
      max={schema.maximum}
      error={error}
      value={typeof value === 'number' ? value : ''}
      onChange={({ target }) => set(target.value === '' ? null : target.valueAsNumber)}
    />
  );
}
