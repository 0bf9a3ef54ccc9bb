import { SampleTag } from '@parkota/kit';
import type { ComponentType, ReactNode } from 'react';
import styled from 'styled-components';
import { ChoiceField, ChoicesField, FlagField, IconField, ReferenceField } from './choice-fields';
import { Fold } from './fold';
import { useField, useForm } from './form-context';
import { LinkField } from './link-field';
import { ListField } from './list-field';
import { MarkdownField } from './markdown-field';
import { Hint } from './notes';
import { PriceField } from './price-field';
import { asList, fieldsOf, pathTo, type FieldProps, type FormField } from './schema';
import { firstWordsOf } from './summary';
import { LineField, NumberField, ParagraphField } from './text-fields';
import { FileUploadField, PictureUploadField } from './upload-fields';

const CONTROLS: Partial<Record<FormField['widget'], ComponentType<FieldProps>>> = {
  text: LineField,
  date: LineField,
  longText: ParagraphField,
  richText: MarkdownField,
  number: NumberField,
  price: PriceField,
  link: LinkField,
  flag: FlagField,
  choice: ChoiceField,
  choices: ChoicesField,
  icon: IconField,
  reference: ReferenceField,
  picture: PictureUploadField,
  file: FileUploadField,
};

const Place = styled.div`
  position: relative;
  min-width: 0;
  &:empty {
    display: none;
  }
  > span {
    position: absolute;
    top: -3px;
    right: 0;
  }
`;

/** The fields of a group or a block, with no frame around them. */
function Members({ schema, path }: FieldProps): ReactNode {
  const { value } = useField(path);
  return fieldsOf(schema, value).map(([name, field]) => (
    <Field key={name} schema={field} path={pathTo(path, name)} />
  ));
}

function Folded({ schema, path }: FieldProps): ReactNode {
  const { value } = useField(path);
  const { items, description, title } = schema;
  const words = firstWordsOf(schema, value);
  const count = asList(value).length;
  const summary = items ? [count || 'None yet', words].filter(Boolean).join(' · ') : words;
  return (
    <Fold path={path} label={title} summary={summary}>
      {description && <Hint>{description}</Hint>}
      {items ? (
        <ListField schema={schema} items={items} path={path}>
          {(row) => (row.schema.type === 'object' ? <Members {...row} /> : <Field {...row} />)}
        </ListField>
      ) : (
        <Members schema={schema} path={path} />
      )}
    </Fold>
  );
}

/** Draws any field from its schema. */
export function Field({ schema, path }: FieldProps): ReactNode {
  const { samples } = useForm();
  const Control = schema.Control ?? CONTROLS[schema.widget];
  if (!Control) return <Folded schema={schema} path={path} />;
  return (
    <Place data-path={path}>
      <SampleTag sample={samples.includes(path)} />
      <Control schema={schema} path={path} />
    </Place>
  );
}
