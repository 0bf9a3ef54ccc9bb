import { Card } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Field } from './field';
import { fieldsOf, type FormField } from './schema';

export const Sheet = styled(Card)`
  --pad: clamp(12px, 2vw, 24px);
  align-items: stretch;
  gap: 18px;
  && h2 {
    font-size: 21px;
  }
  label:has(+ :required)::after {
    content: '*';
    content: '*' / '';
    color: var(--accent);
  }
  textarea {
    field-sizing: content;
    min-height: calc(3lh + 18px);
    max-height: 70vh;
  }
  /* Folded parts that follow each other read as one list. */
  [data-fold] + [data-fold] {
    margin-top: -17px;
    border-top: 1px solid var(--line);
  }
`;

/** A whole form: a card for each of its sections. */
export function Fields({ schema }: { schema: FormField }): ReactNode {
  const fields = fieldsOf(schema, {});
  return [...new Set(fields.map(([, { section }]) => section))].map((section) => (
    <Sheet key={section ?? ''} as="section" aria-label={section}>
      {section && <h2>{section}</h2>}
      {fields.map(
        ([name, field]) => field.section === section && <Field key={name} schema={field} path={name} />,
      )}
    </Sheet>
  ));
}
