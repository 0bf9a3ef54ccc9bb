import { onInk } from '@parkota/kit';
import styled from 'styled-components';

/** A teal panel: a `div` with a heading and a line, then a button. */
export const Invitation = styled.div`
  ${onInk}
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  align-items: center;
  gap: 24px 48px;
  padding: clamp(24px, 5vw, 64px);
  border-radius: var(--radius-card);
  background:
    linear-gradient(90deg, var(--teal) 35%, transparent),
    var(--lattice) 0 0 / 40px var(--teal);
  overflow-wrap: anywhere;
  > div > h2 + p {
    max-width: 52ch;
    margin-top: 12px;
    color: var(--mint);
    font-size: 18px;
  }
  > a,
  > a:hover {
    background: #fff;
    color: var(--ink);
  }
`;
