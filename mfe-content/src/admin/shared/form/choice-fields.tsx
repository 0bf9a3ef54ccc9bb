import { Checkbox, Icon, SelectField } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../api/queries';
import { tellApart } from '../ui/tell-apart';
import { useField } from './form-context';
import { Fault, Hint } from './notes';
import { asList, asText, type FieldProps } from './schema';

const Options = styled.fieldset`
  display: flex;
  flex-wrap: wrap;
  gap: 0 24px;
  legend {
    padding: 0;
    font-size: 14px;
    font-weight: 600;
  }
  p {
    width: 100%;
  }
`;

const WithIcon = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 12px;
  > svg {
    margin-top: 34px;
    color: var(--accent);
  }
`;

export function Select({
  schema,
  path,
  options,
}: FieldProps & { options: [value: string, label: string][] }): ReactNode {
  const { value, set, error } = useField(path);
  return (
    <SelectField
      name={path}
      label={schema.title}
      hint={schema.description}
      error={error}
      value={asText(value)}
      onChange={({ target }) => set(target.value)}
    >
      {options.map(([key, label]) => (
        <option key={key} value={key}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

export function ChoiceField(field: FieldProps): ReactNode {
  const { enum: keys = [], labels } = field.schema;
  return <Select {...field} options={keys.map((key) => [key, labels?.[key] ?? key])} />;
}

export function IconField(field: FieldProps): ReactNode {
  const { enum: names = [], icons } = field.schema;
  const chosen = asText(useField(field.path).value);
  const strokes = icons?.[chosen];
  return (
    <WithIcon>
      <Select
        {...field}
        options={names.map((name) => [
          name,
          name.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
        ])}
      />
      {strokes && <Icon icon={strokes} size={28} />}
    </WithIcon>
  );
}

export function ReferenceField(field: FieldProps): ReactNode {
  const { kinds: named, minLength } = field.schema;
  const chosen = asText(useField(field.path).value);
  const documents = useRead('GET /api/documents').data?.items;
  const all = useRead('GET /api/documents/kinds').data?.items ?? [];
  const kinds = named ?? all.flatMap(({ name, catalogue }) => (catalogue ? name : []));
  const offered = (documents ?? [])
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ id, kind, title, status }) => ({
      id,
      status,
      name: title,
      kindLabel: all.find(({ name }) => name === kind)?.label ?? '',
    }));
  const options = offered.map((one): [string, string] => [
    one.id,
    tellApart(one, offered) + (one.status === 'published' ? '' : ' (not on the site)'),
  ]);
  if (chosen && !options.some(([id]) => id === chosen))
    options.push([chosen, documents ? 'One that has gone' : 'Loading...']);
  return <Select {...field} options={[['', minLength ? 'Choose one' : 'None'], ...options]} />;
}

/** Several of the choices, or one of a few that should all be in sight. */
export function ChoicesField({ schema, path }: FieldProps): ReactNode {
  const { value, set, error } = useField(path);
  const isMany = schema.items !== undefined;
  const chosen = isMany ? asList(value) : [value];
  const toggled = (key: string): unknown[] =>
    chosen.includes(key) ? chosen.filter((one) => one !== key) : [...chosen, key];
  return (
    <Options>
      <legend>{schema.title}</legend>
      {Object.entries((schema.items ?? schema).labels ?? {}).map(([key, label]) => (
        <Checkbox
          key={key}
          type={isMany ? 'checkbox' : 'radio'}
          name={path}
          label={label}
          checked={chosen.includes(key)}
          onChange={() => set(isMany ? toggled(key) : key)}
        />
      ))}
      {error && <Fault>{error}</Fault>}
      {schema.description && <Hint>{schema.description}</Hint>}
    </Options>
  );
}

export function FlagField({ schema, path }: FieldProps): ReactNode {
  const { value, set, error } = useField(path);
  return (
    <>
      <Checkbox
        label={schema.title}
        checked={value === true}
        onChange={({ target }) => set(target.checked)}
      />
      {error && <Fault>{error}</Fault>}
      {schema.description && <Hint>{schema.description}</Hint>}
    </>
  );
}
