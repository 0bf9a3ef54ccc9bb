import styled from 'styled-components';

/** A boxed list whose rows have their words on the left and their actions on the right. */
export const Rows = styled.ul`
  padding: 0 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius-control);
  font-size: 15px;
  line-height: 1.4;
  li {
    display: flex;
    align-items: center;
    gap: 4px 8px;
    min-height: 48px;
    padding-block: 6px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li > div {
    flex: 1;
    min-width: 0;
  }
  li > :not(div) {
    flex: none;
  }
  li > button:last-child {
    margin-right: -8px;
  }
`;

/** Lesser actions in a line. */
export const Links = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0 18px;
  margin-block: -6px;
  button {
    gap: 4px;
  }
`;
