import { useId, type ReactNode } from 'react';
import styled from 'styled-components';
import { ALARM, Aside } from '../../../../shared/ui/parts';

const Fieldset = styled.fieldset`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
  outline-offset: 4px;
  legend {
    margin-bottom: 4px;
    padding: 0;
    font-size: 14px;
    font-weight: 600;
  }
`;

interface GroupProps {
  legend: string;
  role?: 'radiogroup';
  /** What is wrong with the controls together. A refused form then puts the focus on the group. */
  error: string | undefined;
  children: ReactNode;
}

export function Group({ legend, role, error, children }: GroupProps): ReactNode {
  const id = useId();
  return (
    <Fieldset role={role} {...(error && { tabIndex: -1, 'aria-invalid': true, 'aria-describedby': id })}>
      <legend>{legend}</legend>
      {children}
      {error && (
        <Aside id={id} style={{ color: ALARM, fontWeight: 600 }}>
          {error}
        </Aside>
      )}
    </Fieldset>
  );
}
