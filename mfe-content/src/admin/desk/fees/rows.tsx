import type { Student } from '@parkota/api-contract';
import type { ReactNode } from 'react';
import styled from 'styled-components';

/** Each item holds who, how much, and then its actions. */
export const Rows = styled.ul`
  margin: 0;
  padding: 0;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
  list-style: none;
  > li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 10px 16px;
    padding: 14px 16px;
    line-height: 1.4;
  }
  > li + li {
    border-top: 1px solid var(--line);
  }
  > li > :first-child {
    overflow-wrap: anywhere;
  }
  > li > :first-child a {
    display: inline-block;
    min-width: 44px;
    margin-block: -11px;
    padding-block: 11px;
    color: var(--accent);
    font-weight: 600;
  }
  > li > :nth-child(2) {
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  > li > :nth-child(3) {
    grid-column: 1 / -1;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 14px;
  }
  @media (min-width: 1200px) {
    > li {
      grid-template-columns: minmax(0, 1fr) 200px 490px;
      align-items: center;
      column-gap: 32px;
    }
    > li > :nth-child(3) {
      grid-column: auto;
    }
  }
`;

export function Who({
  student: { leadId, name },
  children,
}: {
  student: Pick<Student, 'leadId' | 'name'>;
  children: ReactNode;
}): ReactNode {
  return (
    <p>
      <a href={`/admin?view=all&lead=${leadId}`}>{name}</a>
      <small>{children}</small>
    </p>
  );
}
