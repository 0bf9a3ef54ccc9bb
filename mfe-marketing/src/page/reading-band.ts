import { Band } from '@parkota/kit';
import styled from 'styled-components';

/** Text, and what is set into it: one column, as wide as is easy to read, and close to the last of its kind. */
export const ReadingBand = styled(Band)`
  > div {
    max-width: calc(760px + 2 * var(--gutter));
  }
  & + & {
    margin-top: calc(32px - clamp(48px, 7vw, 96px));
  }
`;
