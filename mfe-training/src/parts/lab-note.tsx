import type { ReactNode } from 'react';
import styled from 'styled-components';

const Note = styled.div`
  width: 100%;
  padding: 12px 16px;
  border-radius: var(--radius-control);
  background: var(--dune);
  font-size: 15px;
  line-height: 1.5;
  b {
    display: block;
    color: var(--brick);
    font-size: 12px;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
`;

/** The exercise that a module or a program ends with. */
export function LabNote({ label, children }: { label: string; children: string }): ReactNode {
  return (
    children && (
      <Note>
        <b>{label}</b> {children}
      </Note>
    )
  );
}
