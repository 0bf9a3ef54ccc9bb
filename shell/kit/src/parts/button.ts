import styled, { css } from 'styled-components';

interface Look {
  /** `solid` is for the one main action of a view. */
  $look?: 'solid' | 'outline' | 'quiet';
}

const LOOKS = {
  solid:
    'border-color:var(--rim,transparent);background:var(--sandstone);color:#fff;&:hover{background:var(--brick)}',
  outline: 'border-color:var(--text);',
  quiet: 'padding-inline:12px;',
};

const button = css<Look>`
  display: inline-flex;
  justify-content: center;
  align-items: center;
  gap: 8px;
  min-height: 48px;
  padding: 8px 22px;
  border: 1.5px solid transparent;
  border-radius: var(--radius-control);
  background: none;
  color: var(--text);
  font-weight: 600;
  line-height: 1.25;
  text-align: center;
  text-decoration: none;
  transition: background-color 0.15s;
  &:hover {
    background: #8888a026;
  }
  &:disabled {
    opacity: 0.65;
    cursor: default;
  }
  ${({ $look = 'solid' }) => LOOKS[$look]}
`;

export const Button = styled.button.attrs(({ type = 'button' }) => ({ type }))<Look>`
  ${button}
`;

export const ButtonLink = styled.a<Look>`
  ${button}
`;

export const ExternalButtonLink = styled(ButtonLink).attrs({
  target: '_blank',
  rel: 'noopener noreferrer',
})``;

/** Holds an icon alone, so it must have an `aria-label`. */
export const IconButton = styled.button.attrs({ type: 'button' })<{ 'aria-label': string }>`
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 44px;
  height: 44px;
  padding: 0;
  border: 0;
  border-radius: var(--radius-control);
  background: none;
  color: inherit;
  &:hover {
    background: #8888a026;
  }
  &:disabled {
    opacity: 0.4;
    cursor: default;
  }
`;
