import styled from 'styled-components';
import { media } from '../tokens';

/** As many equal columns of at least `$min` pixels as fit. */
export const Grid = styled.div<{ $min?: number }>`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, ${({ $min = 300 }) => $min}px), 1fr));
  gap: clamp(16px, 2vw, 24px);
`;

/** Two parts: one above the other, and on a wide screen side by side in the proportions of `$columns`. */
export const Split = styled.div<{ $columns?: string; $align?: 'start' | 'center' }>`
  display: grid;
  gap: 32px 64px;
  align-items: ${({ $align = 'start' }) => $align};
  > * {
    min-width: 0;
  }
  ${media.wide} {
    grid-template-columns: ${({ $columns = '1fr 1fr' }) => $columns};
  }
`;

export const Stack = styled.div<{ $gap?: number }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: ${({ $gap = 16 }) => $gap}px;
`;

/** A row of buttons that wraps. */
export const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px;
  overflow-wrap: anywhere;
`;
