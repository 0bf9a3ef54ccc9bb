import { ArrowRight } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import styled from 'styled-components';
import { Icon } from './icon';

/** Opens in a new tab. */
export function ExternalLink({ children, ...rest }: ComponentProps<'a'>): ReactNode {
  return (
    <a target="_blank" rel="noopener noreferrer" {...rest}>
      {children}
    </a>
  );
}

const Anchor = styled.a`
  display: inline-flex;
  align-items: center;
  gap: 6px;
  min-height: 44px;
  font-weight: 600;
  text-decoration: none;
  overflow-wrap: anywhere;
  &:hover {
    text-decoration: underline;
  }
`;

export function ArrowLink({ children, ...rest }: ComponentProps<'a'>): ReactNode {
  return (
    <Anchor {...rest}>
      {children}
      <Icon icon={ArrowRight} size={18} />
    </Anchor>
  );
}
