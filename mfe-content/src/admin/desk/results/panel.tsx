import { media, onInk } from '@parkota/kit';
import styled from 'styled-components';

/** A dark band of large figures. */
export const Panel = styled.section`
  ${onInk}
  display: grid;
  gap: 16px;
  padding: clamp(16px, 2vw, 28px);
  border-radius: var(--radius-card);
  background: var(--ink);
  && h2 {
    font-size: 20px;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 20px 16px;
  }
  dl > :last-child:nth-child(odd) {
    grid-column: span 2;
  }
  dt,
  dd + dd,
  p {
    color: var(--soft);
    font-size: 14px;
    line-height: 1.45;
  }
  dt + dd {
    font: 700 clamp(22px, 2.5vw, 36px) / 1.25 var(--font-heading);
  }
  dt + dd + dd {
    color: var(--accent);
    font-weight: 600;
  }
  a {
    display: inline-block;
    min-width: 44px;
    color: inherit;
    text-decoration-thickness: 1px;
    text-underline-offset: 5px;
  }
  p {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  ${media.medium} {
    dl {
      grid-template-columns: none;
      grid-auto-flow: column;
    }
    dl > :last-child:nth-child(odd) {
      grid-column: auto;
    }
  }
`;

export function changeOf(now: number, before: number, format: (value: number) => string): string {
  if (now === before) return 'The same as before';
  return `${now > before ? 'Up' : 'Down'} from ${format(before)}`;
}
