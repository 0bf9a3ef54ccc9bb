import styled from 'styled-components';

export const Hint = styled.p`
  color: var(--soft);
  font-size: 14px;
  line-height: 1.4;
`;

export const Fault = styled(Hint)`
  color: #a1231a;
  font-weight: 600;
`;
