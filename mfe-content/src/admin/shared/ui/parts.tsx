import type { ReactNode } from 'react';
import styled from 'styled-components';

export const ALARM = '#a1231a';

export const Pills = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  a,
  button {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-width: 44px;
    min-height: 44px;
    padding: 0 14px;
    border: 0;
    border-radius: 22px;
    background: var(--dune);
    color: var(--ink);
    font-size: 14px;
    font-weight: 600;
    line-height: 1.2;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover,
  button:hover {
    background: var(--edge);
  }
  :is(a, button)[aria-current] {
    background: var(--ink);
    color: #fff;
  }
`;

/** A lesser action, which reads as a link. */
export const TextButton = styled.button.attrs({ type: 'button' })`
  display: inline-flex;
  align-items: center;
  gap: 8px;
  min-width: 44px;
  min-height: 44px;
  padding: 0;
  border: 0;
  background: none;
  color: var(--accent);
  font-size: 15px;
  font-weight: 600;
  text-align: start;
  &:hover {
    text-decoration: underline;
  }
`;

export const Aside = styled.p`
  color: var(--soft);
  font-size: 14px;
  line-height: 1.45;
`;

/** Two fields side by side, where both fit. */
export const Pair = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 12px;
  &:has([type='date']) {
    grid-template-columns: repeat(auto-fit, minmax(165px, 1fr));
  }
`;

export function Suggestions({ id, values }: { id: string; values: string[] }): ReactNode {
  return (
    <datalist id={id}>
      {values.map((value) => (
        <option key={value}>{value}</option>
      ))}
    </datalist>
  );
}
